import { copyJson } from "@/rules/core/json";
import type { View } from "@/rules/core/view";
import { figuresIn } from "../characters/figures";
import type { FigureView } from "../characters/sheet";
import { chanceOf } from "../checks/pool";
import { nextMidnight, timeIn } from "./calendar";
import {
  applyChange,
  type Body,
  type Due,
  DUE_KINDS,
  type DueKind,
  isBurn,
  isChange,
  nextDue,
  periodOf,
  termsOf,
} from "./dues";
import { tend } from "./upkeep";

/** One kind of thing that will fall due for one character. */
export interface Omen extends Due {
  /** How often it comes within the span if every check goes well. `at` is the first time. */
  count: number;
  lastAt: number;
  /** Seconds until the first time, by the clock of that character's own scene. */
  wait: number;
  /** Of passing the first check; null where there is none. */
  chance: number | null;
}

export interface Forecast {
  /** In the order of their first omens. */
  characters: { character: FigureView; omens: Omen[] }[];
  /** When spent luck returns, if anyone has spent any. */
  luckAt: number | null;
  /** The first time that dice are rolled. */
  firstRoll: Omen | null;
}

function repeats(
  { sheet }: Body,
  { kind, at }: Due,
  until: number,
): Pick<Omen, "count" | "lastAt"> {
  if (isChange(kind) || kind === "treatment") return { count: 1, lastAt: at };
  const beats = Math.floor((until - at) / periodOf(kind)) + 1;
  const count = kind === "acid" ? Math.min(beats, sheet.acid?.rounds ?? 0) : beats;
  return { count, lastAt: at + (count - 1) * periodOf(kind) };
}

/** Plays the span through on a copy, with the clock's own steps but no dice. */
function omensFor(view: View, { id, sheet }: Body, until: number): Omen[] {
  const future = { id, sheet: copyJson(sheet) };
  const omens = new Map<DueKind, Omen>();
  let kinds: readonly DueKind[] = DUE_KINDS;
  tend(future.sheet, timeIn(view));
  let due = nextDue(view, future, timeIn(view));
  while (due && due.at <= until) {
    const { kind, at } = due;
    const wait = at - timeIn(view);
    if (isChange(kind)) {
      const omen = omens.get(kind) ?? { kind, at, wait, count: 0, chance: null };
      const count = omen.count + applyChange(view, future.sheet, kind, at);
      omens.set(kind, { ...omen, count, lastAt: at });
    } else {
      const terms = isBurn(kind) ? null : termsOf(view, future, kind, at);
      const chance = terms && chanceOf(view, terms.parts, terms.difficulty);
      omens.set(kind, { kind, at, wait, chance, ...repeats(future, due, until) });
      kinds = kinds.filter((other) => other !== kind);
    }
    if (future.sheet.wounds.length === 0) kinds = kinds.filter((other) => other !== "treatment");
    due = nextDue(view, future, at, kinds);
  }
  return [...omens.values()];
}

/** What the GM sees before moving the clocks of these scenes to `until`. */
export function forecast(scenes: readonly View[], until: number): Forecast {
  const characters = scenes
    .flatMap((view) =>
      figuresIn(view).map((character) => {
        const { id, sheet } = character;
        return { character, omens: sheet ? omensFor(view, { id, sheet }, until) : [] };
      }),
    )
    .filter(({ omens }) => omens.length > 0)
    .sort(
      (a, b) =>
        Number(a.character.npc) - Number(b.character.npc) ||
        (a.omens[0]?.at ?? 0) - (b.omens[0]?.at ?? 0),
    );
  const rolls = characters.flatMap(({ omens }) => omens.filter(({ kind }) => !isChange(kind)));
  const spent = scenes.filter((view) =>
    figuresIn(view).some(({ sheet }) => sheet && sheet.luck < sheet.attributes.luck),
  );
  const midnight = Math.min(...spent.map((view) => nextMidnight(timeIn(view))));
  return {
    characters,
    luckAt: midnight <= until ? midnight : null,
    firstRoll: rolls.sort((a, b) => a.at - b.at)[0] ?? null,
  };
}
