import { addFoe, addPlayer, answer, firstOf, long, newTable, takeDefaults } from "./scene";
import type { Leg } from "./tour";

export const fight: Leg = {
  name: "aquarius fight",
  ruleset: "aquarius",
  prompts: ["check", "luck", "defence", "blast"],
  async run(tour) {
    const gm = await newTable(tour, "aquarius");
    const vera = await addPlayer(gm, "Vera", "shooter");
    const foe = await addFoe(gm, "mercenary");
    const [desk, phone] = [await tour.open("desk", gm), await tour.open("phone", vera.seat)];
    const weapon = async (owner: string, type: string): Promise<string> => {
      const { weapons } = (await firstOf(gm, "character", owner)).sheet;
      return weapons.find((each: { type: string }) => each.type === type).id;
    };

    const test = { attribute: "agility" };
    await gm.command({ type: "check.request", characterIds: [vera.id], test, difficulty: 14 });
    await tour.prompt(phone, "check");
    await answer(gm);
    await tour.prompt(phone, "luck");
    await takeDefaults(gm);

    const fighters = [{ characterId: vera.id, ambush: true }, { characterId: foe }];
    await gm.command({ type: "fight.start", fighters, metres: 12 });
    await tour.explore(phone, "a turn");
    const grenade = { weaponId: await weapon(vera.id, "grenade"), fuse: "timed", targetId: foe };
    await tour.dice(1);
    await gm.command({ type: "grenade.throw", characterId: vera.id, ...grenade });
    await takeDefaults(gm);
    await tour.explore(desk, "a foe's turn");

    await tour.dice(3);
    const shot = { weaponId: await weapon(foe, "firearm"), mode: "burst", targetId: vera.id };
    await gm.command({ type: "attack.shoot", characterId: foe, ...shot });
    await tour.prompt(phone, "defence");
    await answer(gm, { defence: "none" });
    await takeDefaults(gm, "blast");
    await tour.prompt(desk, "blast");
    await takeDefaults(gm);
    await tour.stop(desk, "after the blast");
  },
};

export const chase: Leg = {
  name: "aquarius chase",
  ruleset: "aquarius",
  prompts: ["answer", "control", "obstacle", "stalemate", "alongside"].map((it) => `chase-${it}`),
  async run(tour) {
    const gm = await newTable(tour, "aquarius");
    const gleb = await addPlayer(gm, "Gleb", "driver");
    const vera = await addPlayer(gm, "Vera", "shooter");
    const courier = await addFoe(gm, "courier");
    const [desk, phone] = [await tour.open("desk", gm), await tour.open("phone", gleb.seat)];
    const endTurn = async (): Promise<unknown> =>
      gm.command({ type: "turn.end", turnId: (await firstOf(gm, "fight")).turnId });
    const car = { vehicle: "small-car", speed: 60 };

    // Initiative: the courier's five dice, then Gleb, then Vera.
    await tour.dice(3, Array(5).fill(6));
    await gm.command({
      type: "chase.start",
      title: long("Ring road"),
      quarry: { ...car, driverId: courier },
      pursuers: [{ ...car, driverId: gleb.id, passengerIds: [vera.id] }],
      askControl: true,
    });
    await tour.explore(desk, "a foe drives");
    await endTurn();
    await tour.explore(phone, "at the wheel");
    await endTurn();
    await tour.explore(await tour.open("phone", vera.seat), "a passenger");
    for (let turn = 0; turn < 7; turn++) await endTurn();
    await tour.prompt(desk, "chase-stalemate");

    await tour.dice(6);
    await answer(gm, { manoeuvreId: "weave" });
    await tour.prompt(phone, "chase-obstacle");
    await takeDefaults(gm);
    await gm.command({ type: "chase.manoeuvre", characterId: courier, manoeuvreId: "overtake" });
    await tour.prompt(phone, "chase-answer");
    await tour.dice(1);
    await answer(gm, { move: "press", manoeuvreId: "handbrake" });
    await takeDefaults(gm, "chase-control");
    await tour.prompt(desk, "chase-control");
    await tour.dice(6);
    await takeDefaults(gm);

    const [pursuer] = (await firstOf(gm, "chase")).pursuers;
    await gm.command({ type: "car.update", carId: pursuer.id, gap: 0, speed: 100 });
    await tour.prompt(desk, "chase-alongside");
    await answer(gm, "stop");
    await tour.stop(desk, "caught");
  },
};

export const time: Leg = {
  name: "aquarius time",
  ruleset: "aquarius",
  prompts: ["training", "sleep", "death"],
  async run(tour) {
    const gm = await newTable(tour, "aquarius");
    const vera = await addPlayer(gm, "Vera", "shooter");
    const irina = await addPlayer(gm, "Irina", "doctor");
    const [desk, phone] = [await tour.open("desk", gm), await tour.open("phone", vera.seat)];
    const doctor = await tour.open("phone", irina.seat);
    const [characterId, characterIds] = [vera.id, [vera.id]];
    const pass = async (seconds: number, checks: string): Promise<unknown> => {
      const from = (await firstOf(gm, "clock")).now;
      return gm.command({ type: "clock.advance", from, seconds, checks });
    };

    await gm.command({ type: "xp.award", characterIds, xp: 200, reason: long("For") });
    const level = (await firstOf(gm, "character", vera.id)).sheet.attributes.strength + 1;
    await vera.seat.command({ type: "attribute.raise", characterId, attribute: "strength", level });
    await tour.prompt(desk, "training");
    await takeDefaults(gm);

    await tour.dice(1);
    await gm.command({ type: "hazard.deprive", characterIds, need: "sleep", already: 30 * 3600 });
    await pass(3600, "stop");
    await takeDefaults(gm, "sleep");
    await tour.prompt(phone, "sleep");
    await answer(gm, "push-on");

    const edit = { woundsAdded: [{ row: "mortal" }, { row: "light", burn: true }] };
    await gm.command({ type: "sheet.update", characterId, edit });
    await tour.explore(phone, "dying");
    await tour.explore(doctor, "first aid");
    await tour.explore(desk, "someone is dying");
    await gm.command({ type: "dying.end", characterId });
    await gm.command({ type: "treatment.start", characterId: irina.id, patientId: vera.id });
    await tour.explore(doctor, "treatment");

    await tour.dice(6);
    await gm.command({ type: "hazard.deprive", characterIds, need: "air" });
    await pass(86_400, "roll");
    await tour.prompt(desk, "death");
    await answer(gm, "dies");
    await tour.stop(phone, "dead");
  },
};

export const supernatural: Leg = {
  name: "aquarius supernatural",
  ruleset: "aquarius",
  prompts: ["ritual-help", "prayer", "psychic-terms", "psychic-effort"],
  async run(tour) {
    const gm = await newTable(tour, "aquarius");
    const mark = await addPlayer(gm, "Mark", "mage");
    const olga = await addPlayer(gm, "Olga", "mage");
    const nil = await addPlayer(gm, "Nil", "brawler");
    const asya = await addPlayer(gm, "Asya", "psychic");
    const [desk, mage] = [await tour.open("desk", gm), await tour.open("phone", mark.seat)];
    await tour.dice(5);

    const edit = { rituals: ["ring-line"], xpChange: 10, woundsAdded: [{ row: "scratch" }] };
    await gm.command({ type: "sheet.update", characterId: mark.id, edit });
    await tour.explore(mage, "a mage");
    await gm.command({ type: "ritual.start", characterId: mark.id, ritualId: "ring-line" });
    const riteId = (await firstOf(gm, "rite")).id;
    await tour.explore(mage, "a ritual");
    for (const element of [0, 1]) await gm.command({ type: "ritual.perform", riteId, element });
    await gm.command({ type: "ritual.ask", riteId, element: 2, helperId: olga.id });
    await tour.prompt(await tour.open("phone", olga.seat), "ritual-help");
    await answer(gm, "help");
    await gm.command({ type: "ritual.skip", riteId, element: 3 });
    await tour.explore(mage, "the four outcomes");

    await tour.explore(await tour.open("phone", nil.seat), "a believer");
    await nil.seat.command({ type: "prayer.offer", characterId: nil.id, wish: long("Save") });
    await tour.prompt(desk, "prayer");
    await takeDefaults(gm);

    const psychic = await tour.open("phone", asya.seat);
    await tour.explore(psychic, "a psychic");
    const { skills } = (await firstOf(gm, "character", asya.id)).sheet;
    const { field } = skills.find(({ skill }: { skill: string }) => skill === "psychic");
    const use = { characterId: asya.id, field, intent: long("Hold") };
    await asya.seat.command({ type: "psychic.use", ...use });
    await tour.prompt(desk, "psychic-terms");
    await answer(gm, { difficulty: 20 });
    await tour.prompt(psychic, "psychic-effort");
    await takeDefaults(gm);
    await asya.seat.command({ type: "telepathy.contact", characterId: asya.id, targetId: nil.id });
    await takeDefaults(gm);
    await tour.explore(psychic, "in a mind");
    await tour.stop(desk, "a rite and a contact");
  },
};
