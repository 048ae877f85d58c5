import { firstOf } from "../../screens/scene";
import { addFoe, type Scene, weaponOf } from "./scene";
import { seatPlayer } from "../players";

/** A split party with pages, a told clue and money, and a basket that waits for the GM. */
export const bazaar: Scene = {
  ruleset: "zone",
  answer: { balance: -400 },
  face: 3,
  async play(gm) {
    const flint = await seatPlayer(gm, "Кремень", "gunner");
    const moth = await seatPlayer(gm, "Моль", "medic");
    const own = { characterId: flint.id };
    await gm.command({ type: "page.save", path: "Бар/Вечер", text: "> Дым. См. [[Свалка]]." });
    await gm.command({ type: "clue.save", title: "Мокрый рукав", text: "Он был у реки." });
    const clueId = (await firstOf(gm, "clue")).id;
    await gm.command({ type: "clue.give", clueId, characterIds: [flint.id] });
    await flint.seat.command({ type: "clue.tell", clueId, ...own, toIds: [moth.id] });
    await gm.command({ type: "money.set", ...own, amount: 4000 });
    await flint.seat.command({ type: "money.give", ...own, toId: moth.id, amount: 700 });
    const traderId = await addFoe(gm, "bandit");
    const wares = [{ name: "Аптечка", price: 450, count: 3 }];
    await gm.command({ type: "trader.stock", characterId: traderId, wares, money: 9000 });
    const buy = [{ thingId: (await firstOf(gm, "stash")).items[0].id }];
    await gm.command({ type: "scene.add", name: "Свалка", characterIds: [moth.id] });
    await flint.seat.command({ type: "trade.offer", ...own, traderId, buy, haggle: true });
  },
};

/** A fight under fog: a door has been opened, and a foe is shooting through it. */
export const depot: Scene = {
  ruleset: "aquarius",
  answer: { defence: "none" },
  face: 2,
  async play(gm, dice) {
    const vera = await seatPlayer(gm, "Вера", "shooter");
    const own = { characterId: vera.id };
    await vera.seat.command({ type: "order.set", ...own, order: "luck", value: "never" });
    await gm.command({ type: "map.add", name: "Депо", ground: { columns: 8, rows: 6, metres: 1 } });
    const mapId = (await firstOf(gm, "map")).id;
    const along = (...ys: number[]): object[] => ys.map((y) => ({ x: 150, y }));
    await gm.command({ type: "wall.add", mapId, points: along(0, 300) });
    await gm.command({ type: "wall.add", mapId, kind: "door", points: along(100, 150) });
    await gm.command({ type: "map.update", mapId, fog: true });
    await gm.command({ type: "map.show", mapId });
    await gm.command({ type: "fog.paint", mapId, reveal: true, shape: { room: { x: 25, y: 25 } } });
    const [foe, lurker] = [await addFoe(gm, "mercenary"), await addFoe(gm, "guard")];
    const places = [
      { ...own, x: 125, y: 125 },
      { characterId: foe, x: 325, y: 125 },
      { characterId: lurker, x: 175, y: 275 },
    ];
    await gm.command({ type: "token.place", mapId, places });
    const doorId = (await firstOf(gm, "map")).doors[0].id;
    await vera.seat.command({ type: "door.set", mapId, doorId, open: true });
    await gm.command({ type: "fight.start", fighters: [own, { characterId: foe }] });
    await vera.seat.command({ type: "token.move", mapId, ...own, x: 75, y: 125 });
    await dice(4);
    const shot = { weaponId: await weaponOf(gm, foe, "firearm"), mode: "single" };
    await gm.command({ type: "attack.shoot", characterId: foe, ...shot, targetId: vera.id });
  },
};
