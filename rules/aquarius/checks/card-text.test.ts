import { expect, test } from "vitest";
import { totals } from "@/rules/testing/scripted-dice";
import { Messages } from "@/server/messages";
import { wordsOf } from "@/server/words";
import { fight } from "../attacks/testing";
import { cardText, woundOf } from "./card-text";

const words = wordsOf(new Messages(), "en", "aquarius");

test("[melee] a dodge that failed does not read as one that worked", () => {
  const { vera, gleb, dice } = fight({ vera: {}, gleb: {} });
  vera.strikes(gleb);
  dice.next(totals(2, 12), totals(2, 2), totals(2, 12));
  gleb.dodges(1);
  expect(cardText(vera.card, words)).toMatch(/Hit · gleb: scratch \(12\) · .*tries to dodge\.$/);
});

test("[burst] bullets after the killing one find the target dead, not unhurt", () => {
  const { vera, gleb, dice } = fight({
    vera: { weapons: ["ak47"] },
    gleb: { wounds: ["mortal"] },
  });
  vera.shoots(gleb, { mode: "burst" });
  dice.next(totals(2, 12), totals(8, [40, 38, 20]));
  gleb.standsStill();
  const wounds = vera.card.damage.map((blow) => woundOf(blow, words));
  expect(wounds).toEqual(["death (moved up)", "already dead", "already dead"]);
});
