import { Game } from "./game";
import type { Sitter } from "./sitter";
import { toy, toyCharacters } from "./toy";

export interface ToyTable {
  game: Game;
  gm: Sitter;
  ann: Sitter;
  bob: Sitter;
  /** Ann's character. */
  characterId: string;
  sheet(): unknown;
}

/** A GM and two players, of whom Ann has a character. */
export function toyTable(): ToyTable {
  const game = new Game(toy);
  const [ann, bob] = [game.seat("Ann"), game.seat("Bob")];
  ann.send({ type: "character.take", templateId: "hero" });
  const characterId = game.reader.all(toyCharacters)[0]?.id ?? "";
  const sheet = (): unknown => game.reader.get(toyCharacters, characterId).sheet;
  return { game, gm: game.gm, ann, bob, characterId, sheet };
}
