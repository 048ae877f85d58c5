import { Game } from "@/rules/testing/game";
import type { Sitter } from "@/rules/testing/sitter";
import { castOf } from "../characters/cast";
import type { Ruleset } from "../ruleset";
import { ANY_GM } from "../viewer";
import { waitsIn } from "./waiting";

export interface Camp {
  game: Game;
  gm: Sitter;
  vera: Sitter;
  gleb: Sitter;
  idOf(name: string): string;
  /** What one seat knows the table to wait for: "turn Vera", "post GM". */
  listed(sitter: Sitter): string[];
  /** A fight in which these two act in this order. */
  fight(first: string, second: string): void;
  kill(name: string): void;
}

/** Two players with a character each, and Lurker, a hidden foe, in either game. */
export function camp(ruleset: Ruleset): Camp {
  const game = new Game(ruleset, { seed: 1 });
  const { gm } = game;
  const isZone = ruleset.id === "zone";
  const template = (npc: boolean): string | undefined =>
    ruleset.templates(game.reader).find((each) => each.npc === npc)?.id;
  function player(name: string): Sitter {
    const sitter = game.seat(name);
    sitter.send({ type: "character.take", templateId: template(false), name });
    return sitter;
  }
  const [vera, gleb] = [player("Vera"), player("Gleb")];
  gm.send({ type: "character.add", templateId: template(true), name: "Lurker", hidden: true });
  const cast = castOf(gm.view);
  const idOf = (name: string): string => cast.find((each) => each.name === name)?.id ?? "";
  const nameOf = (id: string | null): string => cast.find((each) => each.id === id)?.name ?? "GM";
  return {
    game,
    gm,
    vera,
    gleb,
    idOf,
    listed: ({ view }) => waitsIn(view).map((wait) => `${wait.kind} ${nameOf(wait.characterId)}`),
    fight(first, second) {
      const ids = [idOf(first), idOf(second)];
      const fighters = ids.map((characterId) => ({ characterId }));
      const sides = isZone ? { party: ids.slice(0, 1), foes: ids.slice(1) } : { fighters };
      gm.send({ type: "fight.start", ...sides });
      const [turn] = waitsIn(gm.view);
      if (turn?.characterId !== ids[0]) gm.send({ type: "turn.end", turnId: turn?.subjectId });
    },
    kill(name) {
      const characterId = idOf(name);
      if (isZone) gm.send({ type: "condition.set", characterId, condition: "dead" });
      else gm.send({ type: "sheet.update", characterId, edit: { life: "dead" } });
    },
  };
}

/** A game's clock moves a second with each commit, so this is the server's sweep and the time too. */
export function tend(game: Game, waitId: string, seconds: number, awakeSince = 0): void {
  for (let second = 0; second < seconds; second++) {
    game.commit(ANY_GM, { type: "wait.tend", waitId, awakeSince });
  }
}
