import type { RulesetId } from "@/rules/registry";
import { addFoe, addPlayer, answer, firstOf, long, newTable, onTab } from "./scene";
import type { Leg } from "./tour";
import { characterId } from "../support/players";

export function market(ruleset: RulesetId): Leg {
  return {
    name: `loot and trade in ${ruleset}`,
    ruleset,
    prompts: ["trade", "counter-offer"],
    async run(tour) {
      const gm = await newTable(tour, ruleset);
      const hero = ruleset === "zone" ? "tracker" : "shooter";
      const [asya] = [await addPlayer(gm, "Asya", hero), await addPlayer(gm, "Oleg", hero)];
      const foeId = await addFoe(gm, ruleset === "zone" ? "bandit" : "gunman");
      const key = { name: long("Key"), note: long("Ward 6"), secret: long("Opens the morgue") };
      await gm.command({ type: "item.add", characterId: foeId, ...key, count: 3, price: 90 });
      for (const id of [foeId, asya.id])
        await gm.command({ type: "money.set", characterId: id, amount: 123_456_789 });
      await gm.command({ type: "character.add", name: long("Sidor") });
      const traderId = await characterId(gm, long("Sidor"));
      const wares = [{ name: long("Medkit"), price: 1_234_567, count: 9 }];
      await gm.command({ type: "trader.stock", characterId: traderId, wares, money: 500 });
      const buy = [{ thingId: (await firstOf(gm, "stash")).items[0].id, count: 2 }];
      await gm.command({ type: "stash.add", name: long("Locker"), open: true });
      await gm.command({ type: "loot.open", characterIds: [foeId] });

      const [desk, phone] = [await tour.open("desk", gm), await tour.open("phone", asya.seat)];
      await tour.explore(phone, "loot");
      await asya.seat.command({ type: "loot.leave", characterId: asya.id });
      await tour.explore(await onTab(phone, 0), "a trader and a stash");
      await tour.explore(desk, "stashes");
      const basket = { characterId: asya.id, traderId, buy, haggle: true };
      await asya.seat.command({ type: "trade.offer", ...basket });
      await tour.prompt(desk, "trade");
      await answer(gm, { balance: -3_000_000 });
      await tour.prompt(await onTab(phone, 0), "counter-offer");
    },
  };
}
