import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "@/rules/dice/dice";
import { Refusal } from "../refusal";
import { nextUndo } from "../undo/history";
import { GROUND, moneyOf, stockOf, thingsOf } from "./lookup";
import { GAMES, market } from "./testing";

function stocked(ruleset) {
  const made = market(ruleset);
  const { game, gm, vera, gleb, guard, rule, shop } = made;
  const gear = game.ruleset.armoury.catalogue(gm.view).map((item) => item.gear);
  shop([
    { name: "Medkit", price: 30, count: 6 },
    { name: "PM", price: 200, count: 2 },
    { name: "PM ammo", price: 1, count: 90 },
  ]);
  for (const who of [vera, gleb, guard]) {
    rule("money.set", who, { amount: 1001 });
    rule("item.add", who, { name: "Medkit", count: 3, price: 20 });
    for (const sort of ["grenade", "armour"]) {
      const row = gear.find((each) => each.sort === sort)?.row;
      if (row) rule("item.add", who, { name: sort, count: 2, gear: { sort, row } });
    }
  }
  for (const toId of ruleset === "zone" ? [vera.id, guard.id] : []) {
    gm.send({ type: "find.place", row: "ember" });
    gm.send({ type: "item.move", fromId: GROUND, toId, all: true });
  }
  gm.send({ type: "stash.add", name: "Locker", open: true });
  gm.send({ type: "scene.add", name: "Cellar" });
  return made;
}

/** Every piece and every rouble, counted from what is stored by none of the code under test. */
function census({ store }) {
  const tally = {};
  const add = (key, count) => count && (tally[key] = (tally[key] ?? 0) + count);
  const dataOf = (kind) => [...store.all(kind)].map(({ data }) => data);
  const holders = [
    ...dataOf("character").map(({ id, sheet }) => ({ ...sheet, id })),
    ...dataOf("stash"),
  ];
  for (const { items, money, weapons = [], grenades, armour } of holders) {
    add("money", money);
    add("grenade", grenades);
    add("vest", armour ? 1 : 0);
    for (const { type, row, rounds, loaded = rounds, spare } of weapons) {
      add(row, type === "grenade" ? rounds : 1);
      add(`${row} loaded`, type === "grenade" ? 0 : loaded);
      add(`${row} spare`, spare);
    }
    for (const { name, count, gear } of items) {
      add(gear?.sort === "rounds" ? `${gear.row} spare` : (gear?.row ?? name), count);
      add(`${gear?.row} loaded`, count * (gear?.magazine?.loaded ?? 0));
    }
  }
  const isSomewhere = ({ holderId }) =>
    [null, "party", ...holders.map(({ id }) => id)].includes(holderId);
  add("artefact", dataOf("find").filter(isSomewhere).length);
  return tally;
}

/** What a seat might send, going by what its screen shows at this moment. */
function intend(made, [what, a, b, c, d]) {
  const { game, gm, vera, gleb, asya, guard, sidor } = made;
  const pick = (list, n) => list[n % list.length];
  const { id: characterId, seat } = pick([vera, gleb, asya], a);
  const { view } = seat;
  const lots = (id, n) => {
    const thing = pick(thingsOf(view, game.ruleset.armoury, id), n);
    return thing ? [{ thingId: thing.id, count: 1 + (d % thing.count) }] : [];
  };
  const heaps = view.all("stash").filter(({ sort }) => sort !== "stock");
  const stashId = pick(["party", GROUND, ...heaps.map(({ id }) => id)], b);
  const toId = pick([vera.id, gleb.id, asya.id, guard.id, stashId, stashId], c);
  const sceneId = pick(gm.view.all("scene"), b).id;
  const prompt = pick(gm.view.everywhere.all("prompt"), b);
  const stockId = stockOf(view, sidor.id)?.id ?? "";
  const own = (type, input) => [seat, { type, characterId, ...input }];
  const basket = { traderId: sidor.id, buy: lots(stockId, b), sell: lots(characterId, c) };
  const answer = prompt?.kind === "trade" ? { balance: (d % 200) - 100 } : "agree";
  return pick(
    [
      own("item.move", { toId, things: lots(characterId, b) }),
      own("item.move", { toId, things: lots(characterId, d), money: d % 50 }),
      own("item.move", { toId: stashId, all: true }),
      own("item.move", { fromId: stashId, things: lots(stashId, c) }),
      own("item.move", { fromId: stashId, money: moneyOf(view, stashId) }),
      own("item.move", { fromId: stashId, all: true }),
      own("item.equip", { itemId: lots(characterId, b)[0]?.thingId }),
      own("money.give", { toId, amount: 1 + (d % 700) }),
      own("money.split", { fromId: pick([stashId, characterId], c) }),
      own("trade.offer", basket),
      own("trade.offer", { ...basket, haggle: true }),
      [gm, { type: "prompt.answer", promptId: prompt?.id, answer }],
      [gm, { type: "prompt.answer", promptId: prompt?.id, answer }],
      [gm, { type: "loot.open", characterIds: [pick([guard, guard, vera, sidor], c).id] }],
      [gm, { type: "scene.move", sceneId, characterIds: [characterId] }],
      ...Array(3).fill([
        gm,
        { type: "action.undo", actionId: game.reader.at(sceneId).one(nextUndo).actionId },
      ]),
    ],
    what,
  );
}

const number = fc.nat(9999);
const steps = fc.array(
  fc.record({
    intent: fc.tuple(number, number, number, number, number),
    fate: fc.constantFrom("now", "now", "twice", "late"),
  }),
  { minLength: 40, maxLength: 60 },
);

test.each(GAMES)(
  "in %s, no mix of racing, retrying and undoing makes or destroys a thing or a rouble",
  (ruleset) => {
    const accepted = [];
    fc.assert(
      fc.property(steps, (play) => {
        const made = stocked(ruleset);
        const { game, gm } = made;
        const [whole, start] = [census(game), game.seq];
        const isPlay = (actionId) => game.store.find("action", actionId)?.data.first > start;
        function send([seat, command]) {
          if (command.type === "action.undo" && !isPlay(command.actionId)) return;
          try {
            seat.send(command);
            accepted.push(command.type);
          } catch (error) {
            if (!(error instanceof Refusal) || error.code === "out-of-bounds") throw error;
          }
          expect(census(game), JSON.stringify(command)).toEqual(whole);
        }
        // Each was made up before the commands that overtook it.
        const delayed = [];
        for (const [turn, { intent, fate }] of play.entries()) {
          const sending = intend(made, intent);
          if (fate !== "late") send(sending);
          if (fate !== "now") delayed.push(sending);
          if (turn % 3 === 0) delayed.splice(0).reverse().forEach(send);
        }
        for (const { id } of play.flatMap(() => gm.view.all("scene")))
          send([gm, { type: "action.undo", actionId: game.reader.at(id).one(nextUndo).actionId }]);
      }),
      { seed: 19, numRuns: 8 },
    );
    const kinds = [
      "item.move",
      "money.give",
      "money.split",
      "trade.offer",
      "prompt.answer",
      "loot.open",
      "action.undo",
    ];
    for (const kind of kinds)
      expect(sum(accepted.map((type) => Number(type === kind))), kind).toBeGreaterThan(2);
  },
  60_000,
);
