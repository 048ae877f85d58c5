import { actorOf } from "@/rules/core/characters/actor";
import type { Reader } from "@/rules/core/records/reader";
import { characters, type Figure, type Sheet } from "../characters/sheet";
import { outwardCondition } from "../wounds/condition";
import type { Due } from "./dues";
import type { Story, Tally, Throw } from "./summary";

const THROWS_KEPT = 10;

function endOf(before: Sheet, after: Sheet): Story["end"] {
  if (after.doomed) return "doomed";
  if (after.dying) return "dying";
  return before.wounds.length > 0 && after.wounds.length === 0 ? "healed" : null;
}

/** Gathers what one move of the clock does, for its summary. */
export class Tale {
  private readonly threads = new Map<string, { start: Figure; tallies: Tally[] }>();

  /** `character` is as they stood before it. `result` is a roll, or a number of changes. */
  add(character: Figure, { kind, at }: Due, result: Throw | number): void {
    const thread = this.threads.get(character.id) ?? { start: character, tallies: [] };
    this.threads.set(character.id, thread);
    let tally = thread.tallies.find((each) => each.kind === kind);
    if (!tally) {
      tally = { kind, count: 0, failed: 0, throws: [] };
      thread.tallies.push(tally);
    }
    if (typeof result === "number") {
      tally.count += result;
      return;
    }
    tally.count++;
    if (!result.passed) tally.failed++;
    tally.throws = [...tally.throws, { ...result, at }].slice(-THROWS_KEPT);
  }

  /** The party first. */
  stories(reader: Reader): Story[] {
    return [...this.threads.values()]
      .sort((a, b) => Number(a.start.npc) - Number(b.start.npc))
      .map(({ start, tallies }) => {
        const { sheet } = reader.get(characters, start.id);
        return {
          actor: actorOf(start),
          before: outwardCondition(start.sheet).wounds,
          after: outwardCondition(sheet).wounds,
          end: endOf(start.sheet, sheet),
          tallies,
        };
      });
  }
}
