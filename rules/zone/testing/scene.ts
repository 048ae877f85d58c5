import { createCharacter } from "@/rules/core/characters/create";
import { notices } from "@/rules/core/entries/notice";
import type { ViewOf } from "@/rules/core/records/kind";
import type { View } from "@/rules/core/view";
import { Game } from "@/rules/testing/game";
import type { ScriptedDice } from "@/rules/testing/scripted-dice";
import { SeatedCharacter } from "@/rules/testing/seated-character";
import type { Sitter } from "@/rules/testing/sitter";
import { zone } from "..";
import { type AttackCards, attackCards } from "../attacks/card";
import { ATTRIBUTES, type Scores, scoresOf } from "../characters/attributes";
import { sheetFrom } from "../characters/build";
import { characters, type Sheet } from "../characters/sheet";
import { type CheckCards, checkCards } from "../checks/card";
import type { FighterView } from "../fight/fight";
import { fighterIn } from "../fight/lookup";
import type { Deed } from "../fight/turn";
import type { Severity } from "../characters/severity";

/** A character in a few words. Attributes are 10 unless given, and the first weapon is drawn. */
export interface Sketch extends Partial<Scores> {
  npc?: boolean;
  hidden?: boolean;
  mindless?: boolean;
  perks?: string[];
  weapons?: string[];
  grenades?: number;
}

export class Stalker extends SeatedCharacter {
  get sheet(): Sheet {
    return this.game.reader.get(characters, this.id).sheet;
  }

  get wounds(): Severity[] {
    return this.sheet.wounds.map(({ severity }) => severity);
  }

  get magazine(): number | undefined {
    return this.sheet.weapons[0]?.loaded;
  }

  get fighter(): FighterView | undefined {
    return fighterIn(this.game.gm.view, this.id);
  }

  /** The latest check, as this seat sees it. */
  get check(): ViewOf<CheckCards> | undefined {
    return this.seat.latest(checkCards);
  }

  get attack(): ViewOf<AttackCards> | undefined {
    return this.seat.latest(attackCards);
  }

  rolls(test: string, terms: object = {}): void {
    this.does("check.roll", { test, ...terms });
  }

  attacks(target: Stalker, count: number, more: object = {}): void {
    const { drawn: weaponId } = this.sheet;
    this.does("attack.make", {
      turnId: this.fighter?.turnId ?? "none",
      targetId: target.id,
      weaponId,
      count,
      ...more,
    });
  }

  acts(deed: Deed): void {
    this.does("turn.act", { turnId: this.fighter?.turnId, ...deed });
  }

  endsTurn(): void {
    this.seat.send({ type: "turn.end", turnId: this.fighter?.turnId });
  }

  /** The GM sends a command about this character. */
  isRuled(type: string, input: object = {}): void {
    this.game.gm.send({ type, characterId: this.id, ...input });
  }
}

export interface Stage {
  game: Game;
  gm: Sitter;
  dice: ScriptedDice;
  houseRule: (name: string, values: object) => void;
  /** Players against NPCs. */
  startFight: (setup?: object) => void;
  /** The names of those whose turn it is. */
  acting: () => string[];
}

function sheetOf(view: View, sketch: Sketch): Sheet {
  const { perks = [], weapons = [], grenades = 0, mindless = false } = sketch;
  const attributes = scoresOf(ATTRIBUTES.map((attribute) => sketch[attribute] ?? 10));
  return {
    ...sheetFrom(view, { attributes, perks, weapons, grenades, items: [], story: "" }),
    mindless,
  };
}

export function noticesOf(seat: Sitter): string[] {
  return seat.entries(notices).flatMap(({ struck, view }) => (struck ? [] : view.phrase.code));
}

/** `const { vera, dog, dice } = scene({ vera: { agility: 14 }, dog: { npc: true } })` */
export function scene<Name extends string>(
  cast: Record<Name, Sketch>,
  options: { seed?: number } = {},
): Record<Name, Stalker> & Stage {
  const game = new Game(zone, options);
  const { gm, dice } = game;
  const stalkers = Object.entries<Sketch>(cast).map(([name, sketch]) => {
    const { npc = false, hidden = false } = sketch;
    const seat = npc ? gm : game.seat(name);
    const identity = { name, npc, hidden, seatId: npc ? null : seat.seatId };
    const { id } = game.arrange((tx) =>
      createCharacter(tx, { ...identity, sheet: sheetOf(tx.view, sketch) }),
    );
    return [name, new Stalker(game, id, seat)] as const;
  });
  const idsOf = (npc: boolean): string[] =>
    stalkers.flatMap(([, { id, seat }]) => ((seat === gm) === npc ? id : []));
  const stage: Stage = {
    game,
    gm,
    dice,
    houseRule: (name, values) => gm.send({ type: "settings.update", name, values }),
    startFight: (setup) =>
      gm.send({ type: "fight.start", party: idsOf(false), foes: idsOf(true), ...setup }),
    acting: () => stalkers.flatMap(([name, { fighter }]) => (fighter?.acting ? name : [])),
  };
  const named: Record<string, Stalker> = Object.fromEntries(stalkers);
  return { ...(named as Record<Name, Stalker>), ...stage };
}

/** A scene in which the fight has begun, and one side has won the initiative. */
export function fight<Name extends string>(
  cast: Record<Name, Sketch>,
  first: "party" | "foes" = "party",
): Record<Name, Stalker> & Stage {
  const made = scene(cast);
  made.dice.next(first === "party" ? [18, 2] : [2, 18]);
  made.startFight();
  return made;
}
