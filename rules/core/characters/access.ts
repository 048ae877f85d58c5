import { refuse } from "../refusal";
import type { Table } from "../table";
import { controls } from "../viewer";
import { canSee, type Character, type CharacterKind } from "./character";

/** A character that the sender named. A hidden one is refused exactly as a missing one is. */
export function knownCharacter<Sheet>(
  table: Table,
  kind: CharacterKind<Sheet>,
  id: string,
): Character<Sheet> {
  const character = table.find(kind, id);
  if (!character || !canSee(table.sender, character)) refuse("no-such-character", {}, "missing");
  return character;
}

/** One that the sender plays, whatever its status. A GM plays them all. */
export function ownCharacter<Sheet>(
  table: Table,
  kind: CharacterKind<Sheet>,
  id: string,
): Character<Sheet> {
  const character = knownCharacter(table, kind, id);
  if (!controls(table.sender, character)) {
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
  table: Table,
  kind: CharacterKind<Sheet>,
  id: string,
): Character<Sheet> {
  return inPlay(ownCharacter(table, kind, id));
}

/** One that the sender knows of, and that is in play. */
export function targetCharacter<Sheet>(
  table: Table,
  kind: CharacterKind<Sheet>,
  id: string,
): Character<Sheet> {
  return inPlay(knownCharacter(table, kind, id));
}
