import fc from "fast-check";
import { expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { cards } from "../checks/card";
import { fightIn } from "../rounds/order";
import { scene } from "../testing/scene";
import { carsIn, runningChase, vehicleOf } from "../vehicles/lane";
import { manoeuvresIn } from "./options";
import { chases } from "../vehicles/record";
import { DRIVER, startPursuit } from "./testing";

function started(seed: number) {
  const gunman = { ...DRIVER, weapons: ["ak47"], luck: 2 };
  const cast = { courier: { ...gunman, npc: true }, gleb: gunman, nil: DRIVER, vera: gunman };
  const made = scene({ ...cast, thing: { npc: true, hidden: true } }, { seed });
  const before = made.game.undoable();
  startPursuit({
    askControl: seed % 2 === 0,
    escapeAt: 300,
    quarry: { driver: made.courier, passengers: [made.thing], speed: 50 },
    pursuers: [
      { driver: made.gleb, passengers: [made.vera], gap: 20 },
      { driver: made.nil, vehicle: "horse", gap: 120 },
    ],
  });
  return { ...made, before };
}

/** Anything that the GM could send now, sensible or not. */
function commandsFor(
  { gm, courier, gleb, vera }: ReturnType<typeof started>,
  pick: number,
): object[] {
  const { acting: characterId, turnId } = fightIn(gm.view) ?? {};
  const manoeuvres = manoeuvresIn(gm.view);
  const manoeuvreId = manoeuvres[pick % manoeuvres.length]?.id;
  const answers = [{ move: "repeat" }, { move: "press", manoeuvreId }, "luck", { manoeuvreId }];
  const aboutPrompts = gm.prompts.flatMap(({ id: promptId }) => [
    ...answers.map((answer) => ({ type: "prompt.answer", promptId, answer })),
    ...Array.from({ length: 8 }, () => ({ type: "prompt.default", promptId })),
    { type: "prompt.cancel", promptId },
  ]);
  const weaponId = [courier, gleb, vera].find(({ id }) => id === characterId)?.sheet.weapons[0]?.id;
  return [
    ...aboutPrompts,
    { type: "chase.manoeuvre", characterId, manoeuvreId },
    { type: "chase.manoeuvre", characterId, manoeuvreId: "speed-up" },
    { type: "chase.cruise", characterId, slow: pick % 3 === 0 },
    { type: "attack.shoot", characterId, weaponId, targetId: courier.id, mode: "burst" },
    { type: "attack.shoot", characterId, weaponId, objectId: runningChase(gm.view)?.quarry.id },
    { type: "turn.end", turnId },
    { type: "chase.obstacle", manoeuvreId },
    { type: "check.overrule", entryId: gm.entries(cards).at(-1)?.id, success: pick % 2 === 0 },
  ];
}

test("[chase-gap] any chase keeps its bounds, moves each gap once a round, never jams, and undoes whole", () => {
  const picks = fc.array(
    fc.nat(9999).map((n) => n * 7919),
    { minLength: 50, maxLength: 50 },
  );
  const property = fc.property(fc.nat(1000), picks, (seed, choices) => {
    const made = started(seed);
    const { gm, game } = made;
    for (const pick of choices) {
      const commands = commandsFor(made, pick >> 5);
      refusalOf(() => gm.send(commands[pick % commands.length]));
      const chase = runningChase(gm.view);
      if (!chase) break;
      for (const car of carsIn(chase)) {
        expect(car.speed).toBeLessThanOrEqual(vehicleOf(gm.view, car).maximum);
        expect(car.gap).toBeLessThan(chase.escapeAt);
      }
      expect(chase.moves).toBe((fightIn(gm.view)?.round ?? 0) - Number(!chase.moved));
      const { acting, fighters = [] } = fightIn(gm.view) ?? {};
      const idle = carsIn(chase).some(
        ({ driverId, turn }) => driverId === acting && turn === "used",
      );
      const actions = fighters.find(({ id }) => id === acting)?.tally?.declared ?? 1;
      if (idle && actions === 1) expect(gm.prompts).not.toEqual([]);
      expect(game.reader.get(chases, "current").demands).toEqual([]);
    }
    expect(made.vera.seat.traffic).not.toContain(made.thing.id);
    while (refusalOf(() => game.undo()) === null);
    expect(game.undoable()).toEqual(made.before);
  });
  fc.assert(property, { seed: 7, numRuns: 6, endOnFailure: true });
});
