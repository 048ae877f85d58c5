import { prompts } from "@/rules/core/prompts/prompt";
import { seededDice } from "@/rules/testing/scripted-dice";
import type { Game } from "@/rules/testing/game";
import { characters, type Figure } from "../characters/sheet";
import { carsIn, runningChase } from "../vehicles/lane";
import { cards } from "../checks/card";
import { fight } from "../rounds/fight";
import { rites } from "../supernatural/rite";
import { clock } from "../time/clock";

type Command = Record<string, unknown>;

const ANSWERS: Record<string, unknown[]> = {
  luck: ["luck", "xp", "accept"],
  defence: [{ defence: "dodge" }, { defence: "dodge", actions: 2 }, { defence: "none" }],
  death: ["dies", "lives"],
  sleep: ["sleep", "push-on"],
  prayer: [{ difficulty: 20 }],
  "ritual-help": ["help"],
  "psychic-effort": [{ points: 1 }, { points: 2 }],
  "chase-answer": [{ move: "repeat" }, { move: "press", manoeuvreId: "oncoming" }],
  "chase-alongside": ["go-on", "stop", "fight"],
  "chase-stalemate": [{ manoeuvreId: "turn" }],
};

/** A GM who does anything at any moment, in every topic at once. Much of it is refused. */
export class Whims {
  private readonly dice;

  constructor(
    private readonly game: Game,
    seed: number,
  ) {
    this.dice = seededDice(seed);
  }

  next(): Command | undefined {
    const cast = this.game.reader.all(characters);
    const [someone, other] = [this.pick(cast), this.pick(cast)];
    if (!someone || !other) return undefined;
    const acting = cast.find(({ id }) => id === this.game.reader.one(fight).acting) ?? someone;
    const deeds = this.deeds(acting, other);
    const moves = [deeds, deeds, deeds, this.answers(), this.answers(), this.scenes(cast)];
    return this.pick(this.pick([...moves, this.fates(someone), this.rulings()]) ?? []);
  }

  private pick<Item>(items: readonly Item[]): Item | undefined {
    return items.length > 0 ? items[this.dice.roll(items.length) - 1] : undefined;
  }

  private deeds({ id: characterId }: Figure, { id: targetId }: Figure): Command[] {
    const rite = this.pick(this.game.reader.all(rites));
    const step = { riteId: rite?.id, element: rite?.steps.length };
    const own = [
      { type: "attack.shoot", weaponId: "w1", targetId, mode: this.pick(["single", "burst"]) },
      { type: "attack.strike", targetId, metres: 1, actions: this.dice.roll(2) },
      { type: "grenade.throw", weaponId: "w2", targetId, fuse: this.pick(["impact", "timed"]) },
      { type: "chase.manoeuvre", manoeuvreId: this.pick(["speed-up", "turn", "ram"]) },
      { type: "chase.cruise", slow: this.dice.roll(2) === 1 },
      { type: "dying.aid", patientId: targetId },
      { type: "treatment.start", patientId: targetId },
      { type: "prayer.offer", wish: "Rain" },
      { type: "psychic.use", intent: "Push", targetId },
      { type: "telepathy.contact", targetId, points: 1 },
      { type: "ritual.start", ritualId: "eviction" },
      { type: "turn.wait" },
    ];
    return [
      ...own.map((command) => ({ ...command, characterId })),
      { type: "ritual.perform", ...step },
      { type: "ritual.ask", ...step, helperId: targetId },
      { type: "ritual.cast", riteId: rite?.id },
      { type: "turn.end", turnId: this.game.reader.one(fight).turnId },
    ];
  }

  private answers(): Command[] {
    const prompt = this.pick(this.game.reader.all(prompts));
    if (!prompt) return [{ type: "turn.end", turnId: this.game.reader.one(fight).turnId }];
    const promptId = prompt.id;
    const given = ANSWERS[prompt.kind] ?? [];
    return [
      ...[...given, ...given].map((answer) => ({ type: "prompt.answer", promptId, answer })),
      { type: "prompt.default", promptId },
      { type: "prompt.default", promptId },
      { type: "prompt.cancel", promptId },
    ];
  }

  private scenes(cast: Figure[]): Command[] {
    const [first, second, ...rest] = cast.map(({ id }) => id);
    const crew = (driverId: unknown, side: number): Command => ({
      vehicle: "small-car",
      driverId,
      passengerIds: rest.filter((_, at) => at % 2 === side),
    });
    const chase = runningChase(this.game.gm.view);
    const from = this.game.reader.one(clock).now;
    const seconds = this.pick([57, 60, 3600, 100_000]);
    return [
      { type: "fight.start", fighters: cast.map(({ id }) => ({ characterId: id })) },
      { type: "chase.start", quarry: crew(first, 0), pursuers: [{ ...crew(second, 1), gap: 20 }] },
      { type: "chase.obstacle", manoeuvreId: "turn" },
      { type: "car.update", carId: this.pick(chase ? carsIn(chase) : [])?.id, speed: 80 },
      { type: "clock.advance", from, seconds, checks: this.pick(["stop", "roll"]) },
      { type: this.pick(["fight.end", "chase.fight", "luck.refresh"]) },
    ];
  }

  private fates({ id: characterId, hidden }: Figure): Command[] {
    const characterIds = [characterId];
    const edit = this.pick([
      { life: "dead" },
      { life: "alive", awareness: "awake" },
      { awareness: "asleep" },
      { confidence: 0 },
      { woundsAdded: [{ row: "mortal" }] },
    ]);
    return [
      { type: "sheet.update", characterId, edit },
      { type: "character.update", characterId, hidden: !hidden },
      { type: "character.remove", characterId },
      { type: "character.add", copyOf: characterId },
      { type: this.pick(["fight.remove", "sleep.start"]), characterId },
      { type: "hazard.fire", characterIds, dice: 3 },
      { type: "hazard.deprive", characterIds, need: this.pick(["air", "sleep"]), already: 200_000 },
      { type: "check.request", characterIds, test: { skill: "magic" }, difficulty: 20 },
    ];
  }

  private rulings(): Command[] {
    const latest = this.game.gm.entries(cards).filter(({ struck }) => !struck);
    const card = this.pick(latest.slice(-3));
    const [entryId, targetId] = [card?.id, card?.view.covers?.[0]?.id];
    return [true, false].flatMap((yes) => [
      { type: "check.overrule", entryId, success: yes },
      ...(targetId
        ? [{ type: "cover.overrule", entryId, targetId, cover: yes ? "open" : "door", dodge: yes }]
        : []),
    ]);
  }
}
