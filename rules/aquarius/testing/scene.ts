import { createCharacter } from "@/rules/core/characters/create";
import type { Transaction } from "@/rules/core/transaction";
import { Game } from "@/rules/testing/game";
import { SeatedCharacter } from "@/rules/testing/seated-character";
import type { ScriptedDice } from "@/rules/testing/scripted-dice";
import type { Sitter } from "@/rules/testing/sitter";
import { aquarius } from "..";
import { armed, weaponName } from "../arms/arms";
import { weaponTypeSchema } from "../characters/gear";
import type { Attribute } from "../characters/attributes";
import { newSheet, type SheetDraft } from "../characters/blank";
import { characters, type Sheet } from "../characters/sheet";
import { cards } from "../checks/card";
import type { CardView } from "../checks/card-view";
import { inflict } from "../damage/inflict";
import type { WoundRow } from "../wounds/pyramid";

/** A character in a few words. Attributes are 2 unless given, but Luck is 0, so nobody is asked. */
export interface Sketch extends Partial<Record<Attribute, number>> {
  npc?: boolean;
  hidden?: boolean;
  /** A branch is written `"psychic:telepathy"`. */
  skills?: Record<string, number>;
  weapons?: string[];
  wounds?: WoundRow[];
  sheet?: SheetDraft;
}

export class Player extends SeatedCharacter {
  get sheet(): Sheet {
    return this.game.reader.get(characters, this.id).sheet;
  }

  get wounds(): WoundRow[] {
    return this.sheet.wounds.map(({ row }) => row);
  }

  /** The latest card, as this seat sees it. */
  get card(): CardView | undefined {
    return this.seat.latest(cards);
  }
}

function sheetOf(tx: Transaction, sketch: Sketch): Sheet {
  const { strength = 2, agility = 2, endurance = 2, education = 2 } = sketch;
  const { reasoning = 2, confidence = 2, luck = 0 } = sketch;
  const choices = (sketch.weapons ?? []).flatMap((row) =>
    weaponTypeSchema.options.map((type) => ({ type, row })).filter((c) => weaponName(tx.view, c)),
  );
  return newSheet({
    attributes: { strength, agility, endurance, education, reasoning, confidence, luck },
    skills: Object.entries(sketch.skills ?? {}).map(([key, level]) => {
      const [skill = key, field = null] = key.split(":");
      return { skill, field, level, style: null };
    }),
    weapons: armed(tx.view, choices),
    ...sketch.sheet,
  });
}

export type Scene<Name extends string> = Record<Name, Player> & {
  game: Game;
  gm: Sitter;
  dice: ScriptedDice;
};

/** `const { vera, guard, dice } = scene({ vera: { agility: 3 }, guard: { npc: true } })` */
export function scene<Name extends string>(
  cast: Record<Name, Sketch>,
  options: { seed?: number } = {},
): Scene<Name> {
  const game = new Game(aquarius, options);
  const players = Object.entries<Sketch>(cast).map(([name, sketch]) => {
    const { npc = false, hidden = false } = sketch;
    const seat = npc ? game.gm : game.seat(name);
    const id = game.arrange((tx) => {
      const seatId = npc ? null : seat.seatId;
      const made = createCharacter(tx, {
        name,
        npc,
        hidden,
        seatId,
        sheet: sheetOf(tx, sketch),
      });
      for (const row of sketch.wounds ?? []) inflict(tx, made.id, { row });
      return made.id;
    });
    return [name, new Player(game, id, seat)];
  });
  return { game, gm: game.gm, dice: game.dice, ...Object.fromEntries(players) };
}
