import { addFoe, addPlayer, answer, firstOf, long, newTable, takeDefaults } from "./scene";
import type { Leg } from "./tour";

export const expedition: Leg = {
  name: "zone expedition",
  ruleset: "zone",
  prompts: ["check", "healing", "repair"],
  async run(tour) {
    const gm = await newTable(tour, "zone");
    const heron = await addPlayer(gm, "Heron", "tracker");
    const characterId = heron.id;
    const [desk, phone] = [await tour.open("desk", gm), await tour.open("phone", heron.seat)];

    await gm.command({ type: "check.request", characterIds: [characterId], test: "wisdom" });
    await tour.prompt(phone, "check");
    await tour.dice(1);
    await answer(gm);

    await tour.dice(18);
    await gm.command({ type: "find.place", row: "press" });
    await gm.command({
      type: "find.identify",
      characterId,
      findId: (await firstOf(gm, "find")).id,
    });
    await gm.command({ type: "find.place", row: "ember" });
    await gm.command({ type: "wound.add", characterId, severity: "medium", note: long("Bitten") });
    const { weapons, wounds } = (await firstOf(gm, "character", characterId)).sheet;
    const thingId = weapons[0].id;
    await gm.command({ type: "weapon.update", characterId, weaponId: thingId, broken: true });
    await tour.explore(phone, "finds and wounds");

    const patient = { patientId: characterId, woundId: wounds[0].id };
    await heron.seat.command({ type: "wound.treat", characterId, ...patient });
    await tour.prompt(desk, "healing");
    await takeDefaults(gm);
    await heron.seat.command({ type: "gear.repair", characterId, ownerId: characterId, thingId });
    await tour.prompt(desk, "repair");
    await takeDefaults(gm);

    const asya = await gm.seatGuest("Asya");
    const { attributes } = (await firstOf(gm, "character", characterId)).sheet;
    await asya.command({ type: "character.submit", name: long("Moth"), attributes });
    await tour.explore(desk, "a sheet to approve");
    await tour.stop(await tour.open("phone", asya), "awaiting approval");
  },
};

export const firefight: Leg = {
  name: "zone firefight",
  ruleset: "zone",
  prompts: ["defence", "injury", "blast"],
  async run(tour) {
    const gm = await newTable(tour, "zone");
    const flint = await addPlayer(gm, "Flint", "gunner");
    const hound = await addFoe(gm, "blind-hound");
    const [desk, phone] = [await tour.open("desk", gm), await tour.open("phone", flint.seat)];
    const turnOf = async (characterId: string): Promise<object> => {
      const { fighters } = await firstOf(gm, "fight");
      const { turnId } = fighters.find(({ id }: { id: string }) => id === characterId);
      return { characterId, turnId };
    };

    await tour.dice(3, [3, 18]);
    await gm.command({ type: "fight.start", name: long("Dump"), party: [flint.id], foes: [hound] });
    await tour.explore(desk, "the foes' turn");
    await tour.dice(3, [18]);
    const bite = { targetId: flint.id, weaponId: null, count: 1 };
    await gm.command({ type: "attack.make", ...(await turnOf(hound)), ...bite });
    await tour.prompt(phone, "defence");
    await answer(gm, "dodge");
    await tour.prompt(desk, "injury");
    await takeDefaults(gm);

    await gm.command({ type: "turn.give", characterId: flint.id });
    await tour.explore(phone, "a turn");
    await gm.command({ type: "grenade.throw", ...(await turnOf(flint.id)), aimedIds: [hound] });
    await tour.prompt(desk, "blast");
    await takeDefaults(gm);
    await gm.command({ type: "wound.add", characterId: flint.id, severity: "mortal" });
    await tour.stop(phone, "dying");
  },
};
