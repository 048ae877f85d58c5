import { describe, expect, test } from "vitest";
import { totals } from "@/rules/testing/scripted-dice";
import { refusalOf } from "@/rules/testing/refusal-of";
import { fight } from "../attacks/testing";
import { whoseTurn } from "../rounds/testing";
import { scene } from "../testing/scene";

const rifle = (rounds) => ({ weapons: [{ id: "w1", type: "firearm", row: "ak47", rounds }] });

describe("[things]", () => {
  test("a rifle arrives with its 18 rounds, ready to fire", () => {
    const { vera, gleb, dice } = scene({ vera: { sheet: rifle(18) }, gleb: { weapons: ["pm"] } });
    vera.does("item.move", { toId: gleb.id, things: [{ thingId: "w1" }] });
    dice.next(totals(2, 2));
    gleb.does("attack.shoot", { weaponId: gleb.sheet.weapons[1].id, objectId: "bottle" });
    expect([vera.sheet.weapons, gleb.sheet.weapons[1].rounds]).toEqual([[], 17]);
  });

  test("grenades join their like, armour is put on, and a second vest is carried", () => {
    const kit = { weapons: ["offensive", "teeth"], sheet: { armour: "vest" } };
    const { vera, gleb, asya } = scene({ vera: kit, gleb: kit, asya: {} });
    vera.does("item.move", { toId: gleb.id, all: true });
    expect(vera.sheet).toMatchObject({ armour: null, weapons: [{ row: "teeth" }] });
    expect(gleb.sheet).toMatchObject({ weapons: [{ rounds: 4 }, {}], items: [{ name: "Vest" }] });
    gleb.does("item.move", { toId: asya.id, things: [{ thingId: "armour" }] });
    gleb.does("item.equip", { itemId: gleb.sheet.items[0].id });
    expect([asya.sheet.armour, gleb.sheet.armour, gleb.sheet.items]).toEqual(["vest", "vest", []]);
  });

  test("in a fight it takes an action, on one's own turn, within reach", () => {
    const { vera, gleb, guard } = fight({
      vera: { agility: 5, weapons: ["pm"] },
      gleb: { agility: 4, weapons: ["knife"] },
      guard: { npc: true },
    });
    const giving = (who, to) => refusalOf(() => who.does("item.move", { toId: to.id, all: true }));
    expect([giving(gleb, vera), giving(vera, guard)]).toEqual(["out-of-turn", "too-far-to-help"]);
    expect([giving(vera, gleb), whoseTurn(vera)]).toEqual([null, "gleb"]);
  });
});

describe("[ammunition] spare rounds", () => {
  function counting(cast) {
    const made = scene(cast);
    made.gm.send({ type: "settings.update", name: "ammunition", values: { reserve: true } });
    return made;
  }

  test("are not counted unless the campaign says so", () => {
    const { vera } = scene({ vera: { sheet: rifle(3) } });
    vera.does("weapon.reload", { weaponId: "w1" });
    expect(vera.sheet.weapons[0].rounds).toBe(30);
  });

  test("a reload draws on what is carried for that gun, as far as it goes", () => {
    const { vera, gm } = counting({ vera: { sheet: rifle(3) } });
    const add = (row, count) =>
      gm.send({
        type: "item.add",
        characterId: vera.id,
        name: row,
        count,
        gear: { sort: "rounds", row },
      });
    const reloading = () => refusalOf(() => vera.does("weapon.reload", { weaponId: "w1" }));
    const rounds = () => [
      vera.sheet.weapons[0].rounds,
      ...vera.sheet.items.map(({ count }) => count),
    ];
    add("pm", 50);
    expect(reloading()).toBe("no-spare-rounds");
    add("ak47", 10);
    expect([reloading(), rounds()]).toEqual([null, [13, 50]]);
    add("ak47", 60);
    expect([reloading(), rounds()]).toEqual([null, [30, 50, 43]]);
  });

  test("a new character brings two magazines", () => {
    const { gm } = counting({});
    gm.send({ type: "character.add", templateId: "shooter" });
    const { weapons, items } = gm.view.all("character")[0].sheet;
    expect(items[0]).toMatchObject({ count: 2 * weapons[0].rounds, gear: { row: weapons[0].row } });
  });
});
