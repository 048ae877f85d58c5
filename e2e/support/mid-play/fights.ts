import { answer, firstOf, takeDefaults } from "../../screens/scene";
import { seatPlayer } from "../players";
import { addFoe, type Scene, weaponOf } from "./scene";

export const firefight = (onMap: boolean): Scene => ({
  ruleset: "aquarius",
  answer: { defence: "none" },
  face: 2,
  async play(gm, dice) {
    const vera = await seatPlayer(gm, "Вера", "shooter");
    const foe = await addFoe(gm, "mercenary");
    const own = { characterId: vera.id };
    await vera.seat.command({ type: "order.set", ...own, order: "luck", value: "never" });
    await gm.command({ type: "xp.award", characterIds: [vera.id], xp: 5, reason: "Склад" });
    await gm.command({ type: "damage.deal", characterIds: [vera.id], dice: 2 });
    if (onMap) {
      await gm.command({
        type: "map.add",
        name: "Двор",
        ground: { columns: 40, rows: 30, metres: 1 },
      });
      const mapId = (await firstOf(gm, "map")).id;
      const places = [vera.id, foe].map((id, at) => ({
        characterId: id,
        x: 200 + at * 600,
        y: 300,
      }));
      await gm.command({ type: "token.place", mapId, places });
      await gm.command({ type: "map.show", mapId });
    }
    const fighters = [{ ...own, ambush: true }, { characterId: foe }];
    await gm.command({ type: "fight.start", fighters, metres: 12 });
    await dice(1);
    const grenade = { weaponId: await weaponOf(gm, vera.id, "grenade"), fuse: "timed" };
    await vera.seat.command({ type: "grenade.throw", ...own, ...grenade, targetId: foe });
    await takeDefaults(gm);
    await dice(4);
    const shot = { weaponId: await weaponOf(gm, foe, "firearm"), mode: "single" };
    await gm.command({ type: "attack.shoot", characterId: foe, ...shot, targetId: vera.id });
  },
});

export const chase: Scene = {
  ruleset: "aquarius",
  answer: { move: "press", manoeuvreId: "handbrake" },
  face: 6,
  async play(gm, dice) {
    const gleb = await seatPlayer(gm, "Глеб", "driver");
    const vera = await seatPlayer(gm, "Вера", "shooter");
    const courier = await addFoe(gm, "courier");
    const car = { vehicle: "small-car", speed: 60 };
    await dice(3, Array(5).fill(6));
    await gm.command({
      type: "chase.start",
      quarry: { ...car, driverId: courier },
      pursuers: [{ ...car, driverId: gleb.id, passengerIds: [vera.id] }],
    });
    await dice(6);
    await gm.command({ type: "chase.manoeuvre", characterId: courier, manoeuvreId: "overtake" });
  },
};

export const ritual: Scene = {
  ruleset: "aquarius",
  answer: "help",
  face: 6,
  async play(gm, dice) {
    const { id, seat } = await seatPlayer(gm, "Марк", "mage");
    const olga = await seatPlayer(gm, "Ольга", "mage");
    const from = (await firstOf(gm, "clock")).now;
    await gm.command({ type: "clock.advance", from, seconds: 3600 });
    await gm.command({ type: "sheet.update", characterId: id, edit: { rituals: ["ring-line"] } });
    await dice(5);
    await seat.command({ type: "ritual.start", characterId: id, ritualId: "ring-line" });
    const riteId = (await firstOf(gm, "rite")).id;
    for (const element of [0, 1]) await seat.command({ type: "ritual.perform", riteId, element });
    await seat.command({ type: "ritual.ask", riteId, element: 2, helperId: olga.id });
  },
};

export const ambush: Scene = {
  ruleset: "zone",
  answer: "dodge",
  face: 3,
  async play(gm, dice) {
    const flint = await seatPlayer(gm, "Кремень", "gunner");
    const hound = await addFoe(gm, "blind-hound");
    const own = { characterId: flint.id };
    await flint.seat.command({ type: "order.set", ...own, order: "rolls", value: "ask" });
    await gm.command({ type: "find.place", row: "ember" });
    await dice(18);
    const findId = (await firstOf(gm, "find")).id;
    await flint.seat.command({ type: "find.identify", ...own, findId });
    await gm.command({ type: "check.request", characterIds: [flint.id], test: "wisdom" });
    await answer(gm);
    await gm.command({ type: "wound.add", ...own, severity: "light", note: "Укус" });
    await gm.command({ type: "post.await", characterIds: [flint.id] });
    await dice(3, [3, 18]);
    await gm.command({ type: "fight.start", party: [flint.id], foes: [hound] });
    const { fighters } = await firstOf(gm, "fight");
    const { turnId } = fighters.find(({ id }: { id: string }) => id === hound);
    await dice(3, [18]);
    const bite = { targetId: flint.id, weaponId: null, count: 1 };
    await gm.command({ type: "attack.make", characterId: hound, turnId, ...bite });
  },
};
