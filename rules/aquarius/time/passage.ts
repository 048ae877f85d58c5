import { byArrival } from "@/rules/core/characters/cast";
import { prompts } from "@/rules/core/prompts/prompt";
import { refuse } from "@/rules/core/refusal";
import type { Transaction } from "@/rules/core/transaction";
import { apart } from "@/rules/core/undo/checkpoint";
import { characters, type Figure } from "../characters/sheet";
import { refreshLuck } from "../checks/luck-refresh";
import { canAct } from "../wounds/ability";
import { attend } from "./alarms";
import { nextMidnight } from "./calendar";
import { clock, clockMoved } from "./clock";
import { applyChange, doctorOf, type Due, isBurn, isChange, nextDue } from "./dues";
import { playBurn, playOrdeal, rollBurn, rollOrdeal } from "./ordeals";
import type { Story } from "./summary";
import { Tale } from "./tale";

/** One move of the clock stops after this many events, so that it cannot hold up the server. */
const MOST_EVENTS = 5000;

const WAKINGS = ["recovery", "rest"] as const;

/** Stop at the first check, roll them all in bulk, or play each on a card and go on. */
export type Pace = "stop" | "roll" | "round";

export interface Passed {
  to: number;
  luckReturned: boolean;
  stories: Story[];
}

/** One move of the clock: everything that falls due, in time order, once. */
class Passage {
  private readonly tale = new Tale();
  private readonly blocked: ReadonlySet<string>;
  private midnight: number;
  private luckReturned = false;
  private events = 0;
  private stopped = false;

  constructor(
    private readonly tx: Transaction,
    private readonly pace: Pace,
  ) {
    this.midnight = nextMidnight(tx.one(clock).now);
    this.blocked = new Set(tx.all(prompts).flatMap(({ blocks }) => blocks));
  }

  run(cast: readonly Figure[], until: number): Passed {
    const { tx } = this;
    const agenda = cast
      .flatMap((character) => {
        const due = attend(tx, character.id);
        return due && due.at <= until ? { character, at: due.at } : [];
      })
      .sort((a, b) => byArrival(a.character, b.character));

    while (!this.stopped) {
      const moment = agenda.reduce((first, { at }) => Math.min(first, at), until);
      this.moveTo(moment);
      for (const item of agenda) {
        if (item.at === moment) item.at = this.catchUp(item.character.id, moment);
      }
      this.stopped ||= moment === until || this.events >= MOST_EVENTS;
    }
    const { now } = tx.one(clock);
    tx.emit(clockMoved, { now });
    return { to: now, luckReturned: this.luckReturned, stories: this.tale.stories(tx) };
  }

  private moveTo(moment: number): void {
    const { tx } = this;
    tx.change(clock, (draft) => {
      draft.now = moment;
      if (draft.heading !== null && draft.heading <= moment) draft.heading = null;
    });
    if (moment < this.midnight) return;
    // No luck is spent on the way, so only the first midnight matters.
    this.midnight = Infinity;
    this.luckReturned = refreshLuck(tx).some((id) => !tx.get(characters, id).npc);
  }

  /** Runs all that is due for one character at this moment, and returns when more will be. */
  private catchUp(id: string, moment: number): number {
    const { tx } = this;
    // Looked up again, because the doctor may have fallen since.
    let due = nextDue(tx.view, tx.get(characters, id), moment);
    while (due && due.at <= moment) {
      this.events++;
      if (due.kind === "treatment") this.wakeDoctorOf(id, moment);
      this.befall(tx.get(characters, id), due);
      due = attend(tx, id);
    }
    return due?.at ?? Infinity;
  }

  /** A doctor whose sleep ends at this very moment wakes first, wherever they stand in the cast. */
  private wakeDoctorOf(patientId: string, moment: number): void {
    const { tx } = this;
    for (;;) {
      const doctor = doctorOf(tx.view, patientId);
      const due = doctor && !canAct(doctor.sheet) && nextDue(tx.view, doctor, moment, WAKINGS);
      if (!due || due.at > moment) return;
      this.befall(tx.get(characters, doctor.id), due);
    }
  }

  private befall(character: Figure, due: Due): void {
    const { tx, tale, pace } = this;
    const { id, name } = character;
    const { kind, at } = due;
    if (isChange(kind)) {
      tx.update(characters, id, ({ sheet }) => {
        tale.add(character, due, applyChange(tx.view, sheet, kind, at));
      });
      return;
    }
    if (pace !== "round" && this.blocked.has(id)) refuse("clock-waits", { name }, "conflict");
    if (pace === "roll") {
      tale.add(character, due, isBurn(kind) ? rollBurn(tx, id, kind) : rollOrdeal(tx, id, kind));
      return;
    }
    apart(tx, () => (isBurn(kind) ? playBurn(tx, id, kind) : playOrdeal(tx, id, kind)));
    if (pace === "stop") this.stopped = true;
  }
}

/** Moves the clock towards `until`. Only the characters in `cast` are looked at. */
export function passTime(
  tx: Transaction,
  cast: readonly Figure[],
  until: number,
  pace: Pace,
): Passed {
  return new Passage(tx, pace).run(cast, until);
}
