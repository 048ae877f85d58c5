import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import { ownCharacter } from "./access";
import { characters } from "./character";
import { createCharacter } from "./create";

/**
 * The end of a ruleset's builder, once it has checked the sheet. With a `characterId` it replaces
 * a sheet that is not yet approved. A GM's own needs no approval.
 */
export function submitCharacter(
  tx: Transaction,
  { characterId, name, sheet }: { characterId?: string; name: string; sheet: unknown },
): void {
  const status = tx.byGm ? "active" : "submitted";
  if (characterId === undefined) {
    createCharacter(tx, {
      name,
      sheet,
      status,
      seatId: tx.byGm ? null : tx.sender.seatId,
    });
    return;
  }
  const character = ownCharacter(tx, characters, characterId);
  if (character.status !== "submitted" && character.status !== "returned") {
    refuse("already-approved", { name: character.name }, "conflict");
  }
  tx.put(characters, { ...character, name, sheet, status, remark: "" });
}
