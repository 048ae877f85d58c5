import { announce } from "@/rules/core/entries/notice";
import { type Phrase, phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { rememberFight } from "@/rules/core/story/fights";
import type { Transaction } from "@/rules/core/transaction";
import type { Dice } from "@/rules/dice/dice";
import { initiativeOf } from "../characters/figures";
import { characters } from "../characters/sheet";
import {
  type Fight,
  fight,
  fightEnded,
  fightEnding,
  type Fighter,
  MOST_FIGHTERS,
  NO_FIGHT,
} from "./fight";
import { beginRound, endTurn, freshTally } from "./turns";

/** Whatever is left out is as in an ordinary fight: Reasoning + Agility, tier 1, no role. */
export interface Entrant extends Partial<Pick<Fighter, "initiative" | "tier" | "role" | "ambush">> {
  characterId: string;
}

const LONGEST_ROLL_OFF = 20;

function fighterOf(tx: Transaction, entrant: Entrant): Fighter {
  const { sheet } = tx.get(characters, entrant.characterId);
  const { initiative = initiativeOf(sheet), tier = 1, role = null, ambush = false } = entrant;
  return {
    initiative,
    tier,
    role,
    ambush,
    done: false,
    waits: false,
    early: false,
    tieBreaks: [sheet.attributes.agility, sheet.attributes.luck],
    rollOff: [],
    tally: freshTally(),
  };
}

/** A roll-off adds to the dice that each has already rolled, so no earlier tie is ever reopened. */
function goesBefore(dice: Dice, newcomer: Fighter, other: Fighter): boolean {
  const marks = ({ tier, initiative, tieBreaks }: Fighter): number[] => [
    -tier,
    initiative,
    ...tieBreaks,
  ];
  const theirs = marks(other);
  const leads = marks(newcomer).map((mark, index) => mark - (theirs[index] ?? 0));
  const lead = leads.find((difference) => difference !== 0);
  if (lead !== undefined) return lead > 0;
  for (let index = 0; index < LONGEST_ROLL_OFF; index++) {
    const held = (other.rollOff[index] ??= dice.roll(6));
    const thrown = (newcomer.rollOff[index] ??= dice.roll(6));
    if (thrown !== held) return thrown > held;
  }
  return false;
}

function place(dice: Dice, state: Fight, id: string, fighter: Fighter): void {
  const others = state.order.filter((other) => other !== id);
  if (others.length >= MOST_FIGHTERS) refuse("too-many-fighters", { most: MOST_FIGHTERS });
  const ahead = others.findIndex((otherId) => {
    const other = state.fighters[otherId];
    return other !== undefined && goesBefore(dice, fighter, other);
  });
  state.order = others.toSpliced(ahead < 0 ? others.length : ahead, 0, id);
  state.fighters[id] = fighter;
}

/** Newcomers take their place by initiative, and have a turn in this round. */
export function joinFight(tx: Transaction, entrants: readonly Entrant[]): void {
  tx.change(fight, (state) => {
    for (const entrant of entrants) {
      if (Object.hasOwn(state.fighters, entrant.characterId)) continue;
      place(tx.dice, state, entrant.characterId, fighterOf(tx, entrant));
    }
  });
}

/** Gives a fighter a new role, tier or initiative, and the place that goes with it. */
export function rankFighter(tx: Transaction, { characterId, ...rank }: Entrant): void {
  tx.change(fight, (state) => {
    const fighter = state.fighters[characterId];
    if (fighter) place(tx.dice, state, characterId, { ...fighter, ...rank });
  });
}

/** A chase, which is no fight to the story, brings its own `farewell`. */
export function endFight(tx: Transaction, farewell?: Phrase): void {
  const { round, order } = tx.one(fight);
  if (round === 0) return;
  tx.emit(fightEnding, { round });
  tx.set(fight, NO_FIGHT);
  if (!farewell) rememberFight(tx, order);
  announce(tx, farewell ?? phrase("fight-over"), { tone: "divider" });
  tx.emit(fightEnded, { round });
}

/** Ends any fight that is running, and begins the first round of a new one. */
export function startFight(tx: Transaction, entrants: readonly Entrant[]): void {
  endFight(tx);
  joinFight(tx, entrants);
  beginRound(tx);
}

/** The turn passes on only if it was theirs. The fight ends with its last fighter. */
export function leaveFight(tx: Transaction, characterId: string): void {
  if (!tx.one(fight).order.includes(characterId)) return;
  const { order, acting } = tx.change(fight, (state) => {
    state.order = state.order.filter((id) => id !== characterId);
    Reflect.deleteProperty(state.fighters, characterId);
  });
  if (order.length === 0) endFight(tx);
  else if (acting === characterId) endTurn(tx);
}
