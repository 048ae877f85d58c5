import { expect, test } from "vitest";
import { figureIn } from "@/rules/zone/characters/cast";
import { scene } from "@/rules/zone/testing/scene";
import { needsCare } from "./needs-care";

test("a wound is offered to a bandit to treat, but not to a mindless creature", () => {
  const { bandit, dog } = scene({ bandit: { npc: true }, dog: { npc: true, mindless: true } });
  const offered = (): boolean[] =>
    [bandit, dog].map(({ id, seat: { view } }) => needsCare(view, figureIn(view, id)));
  expect(offered()).toEqual([false, false]);
  bandit.isRuled("wound.add", { severity: "mortal" });
  expect(offered()).toEqual([true, false]);
});
