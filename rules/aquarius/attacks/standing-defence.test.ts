import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { passTurn, whoseTurn } from "../rounds/testing";
import { standingDefenceOf } from "./defence-plan";
import { fight } from "./testing";

const SHOOTER = { agility: 3, skills: { shooting: 2 }, weapons: ["pm"] };
const FOE = { ...SHOOTER, npc: true };

/** Vera misses the guard so many times in one turn. Says which of the shots he dodged. */
function underFire({ vera, guard, dice }, shots) {
  vera.does("order.set", { order: "luck", value: "never" });
  dice.next(Array(60).fill(1));
  return Array.from({ length: shots }, () => {
    vera.shoots(guard, { actions: shots });
    return guard.card.roll.opponent !== null;
  });
}

describe("[defence] a foe keeps an action to attack with", () => {
  test("shot at twice, it dodges once and takes its turn", () => {
    const table = fight({ vera: SHOOTER, guard: FOE });
    expect(underFire(table, 2)).toEqual([true, false]);
    expect(whoseTurn(table.gm)).toBe("guard");
    table.guard.shoots(table.vera);
    expect(table.vera.asked).toEqual(["defence"]);
  });

  test.each([
    [{ actions: 3, keep: true }, [true, true, false], "guard"],
    [{ actions: 1, keep: true }, [true, false, false], "guard"],
    [{ actions: 2 }, [true, true, true], "vera"],
  ])("with the order %o it dodges %o, and then %s acts", (order, dodged, next) => {
    const table = fight({ vera: SHOOTER, guard: FOE });
    table.guard.does("order.set", { order: "defence", value: { defence: "dodge", ...order } });
    expect(underFire(table, 3)).toEqual(dodged);
    expect(whoseTurn(table.gm)).toBe(next);
  });

  test("once its turn has gone there is nothing to keep", () => {
    const table = fight({ guard: FOE, vera: SHOOTER });
    passTurn(table.gm);
    expect(underFire(table, 3)).toEqual([true, true, true]);
  });
});

describe("one order for all foes", () => {
  const still = { defence: "none", actions: 2, keep: false };

  test("replaces their own, binds later arrivals, and leaves players and other orders alone", () => {
    const { gm, vera, guard } = fight({ vera: SHOOTER, guard: FOE });
    guard.does("order.set", { order: "defence", value: { defence: "ask" } });
    guard.does("order.set", { order: "luck", value: "always" });
    gm.send({ type: "foes.defend", defence: "none" });
    gm.send({ type: "character.add", templateId: "dog", name: "Rex" });
    const rex = gm.view.all("character").find(({ name }) => name === "Rex");
    const orders = [guard, rex, vera].map(({ id }) => standingDefenceOf(gm.view, id));
    expect(orders).toEqual([still, still, { defence: "ask", actions: 2 }]);
    expect(gm.view.find("orders", guard.id).orders).toEqual({ luck: "always" });

    guard.does("order.set", { order: "defence", value: { defence: "dodge" } });
    expect(standingDefenceOf(gm.view, guard.id).defence).toBe("dodge");
  });

  test("is the GM's to give, and to know", () => {
    const table = fight({ vera: SHOOTER, guard: FOE });
    const order = { type: "foes.defend", defence: "none" };
    expect(refusalOf(() => table.vera.seat.send(order))).toBe("gm-only");
    table.gm.send(order);
    expect(underFire(table, 2)).toEqual([false, false]);
    expect(table.vera.seat.traffic).not.toContain("foes-defence");
  });
});
