import { expect, test } from "vitest";
import type { Transaction } from "@/rules/core/transaction";
import { refusalOf } from "@/rules/testing/refusal-of";
import { roadTable, vehicleTable } from "../vehicles/tables";
import { twoCars } from "./testing";
import { chaseTopic } from "./topic";

function smallCar(change: object) {
  return (tx: Transaction) =>
    tx.change(vehicleTable, ({ rows }) => void Object.assign(rows[0] ?? {}, change));
}

test.each([
  [null, smallCar({ handling: 3 })],
  ["average-over-maximum", smallCar({ average: 151 })],
  ["over-top-speed", smallCar({ average: 40, maximum: 50 })],
  ["vehicle-in-chase", smallCar({ id: "another" })],
  ["road-in-chase", (tx: Transaction) => tx.set(roadTable, { rows: [] })],
])("[manoeuvre] an edit of the tables during a chase meets the refusal %s", (code, edit) => {
  const { game } = twoCars({ road: ["wet"] });
  game.arrange(edit);
  expect(refusalOf(() => chaseTopic.verify?.(game.reader))).toBe(code);
});
