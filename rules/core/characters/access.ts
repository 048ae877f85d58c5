import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import { controls } from "../viewer";
import { canSee, type Character, type CharacterKind } from "./character";

/** A character that the sender named. A hidden one is refused exactly as a missing one is. */
export function knownCharacter<Sheet>(
  tx: Transaction,
  kind: CharacterKind<Sheet>,
  id: string,
): Character<Sheet> {
  const character = tx.find(kind, id);
  if (!character || !canSee(tx.sender, character)) refuse("no-such-character", {}, "missing");
  return character;
}

/** One that the sender plays, whatever its status. A GM plays them all. */
export function ownCharacter<Sheet>(
  tx: Transaction,
  kind: CharacterKind<Sheet>,
  id: string,
): Character<Sheet> {
  const character = knownCharacter(tx, kind, id);
  if (!controls(tx.sender, character)) {
    refuse("not-your-character", { name: character.name }, "forbidden");
  }
  return character;
}

function inPlay<Sheet>(character: Character<Sheet>): Character<Sheet> {
  if (character.status !== "active") refuse("not-in-play", { name: character.name });
  return character;
}

/** One that the sender plays, and that is in play. */
export function actingCharacter<Sheet>(
  tx: Transaction,
  kind: CharacterKind<Sheet>,
  id: string,
): Character<Sheet> {
  return inPlay(ownCharacter(tx, kind, id));
}

/** It comes before any other refusal, which would tell how they have fared since they were seen. */
export function requireInSight(tx: Transaction, character: Character): void {
  if (character.lastSeen !== undefined && !controls(tx.sender, character))
    refuse("out-of-sight", { name: character.name });
}

/** One that the sender knows of, and that is in play and not lost in the fog. */
export function targetCharacter<Sheet>(
  tx: Transaction,
  kind: CharacterKind<Sheet>,
  id: string,
): Character<Sheet> {
  const character = inPlay(knownCharacter(tx, kind, id));
  requireInSight(tx, character);
  return character;
}
