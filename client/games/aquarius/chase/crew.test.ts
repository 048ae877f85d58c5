import { expect, test } from "vitest";
import { gapOf } from "@/rules/aquarius/chase/options";
import { DRIVER, laneOf, startPursuit } from "@/rules/aquarius/chase/testing";
import { scene } from "@/rules/aquarius/testing/scene";
import { vantageIn } from "./crew";

test("[chase-gap] each pursuing player sees their own gap, and the GM the nearest", () => {
  const { courier, gleb, vera, asya, gm } = scene({
    courier: { ...DRIVER, npc: true },
    gleb: DRIVER,
    vera: DRIVER,
    asya: DRIVER,
  });
  startPursuit({
    quarry: { driver: courier },
    pursuers: [
      { driver: gleb, gap: 50 },
      { driver: vera, passengers: [asya], gap: 120 },
    ],
  });
  const chase = laneOf(gleb);
  const seats = [gleb.seat, vera.seat, asya.seat, gm];
  expect(seats.map(({ view }) => gapOf(chase, vantageIn(view, chase)))).toEqual([50, 120, 120, 50]);
});
