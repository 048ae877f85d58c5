import { refuse } from "../refusal";
import type { Table } from "../table";
import { ownCharacter } from "./access";
import { characters } from "./character";
import { createCharacter } from "./create";

/**
 * The end of a ruleset's builder, once it has checked the sheet. With a `characterId` it replaces
 * a sheet that is not yet approved. A GM's own needs no approval.
 */
export function submitCharacter(
  table: Table,
  { characterId, name, sheet }: { characterId?: string; name: string; sheet: unknown },
): void {
  const status = table.byGm ? "active" : "submitted";
  if (characterId === undefined) {
    createCharacter(table, {
      name,
      sheet,
      status,
      seatId: table.byGm ? null : table.sender.seatId,
    });
    return;
  }
  const character = ownCharacter(table, characters, characterId);
  if (character.status !== "submitted" && character.status !== "returned") {
    refuse("already-approved", { name: character.name }, "conflict");
  }
  table.put(characters, { ...character, name, sheet, status, remark: "" });
}
