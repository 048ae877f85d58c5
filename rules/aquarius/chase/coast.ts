import { phrase, type Phrase } from "@/rules/core/phrase";
import type { Table } from "@/rules/core/table";
import { characters } from "../characters/sheet";
import { addLine, openCard } from "../checks/card";
import { setSpeed } from "./cars";
import type { CarView } from "./record";

/** A move with no roll: it sets the speed, and says so in the log. */
export function coast(table: Table, car: CarView, title: Phrase, speed: number): void {
  const driver = (car.driverId && table.find(characters, car.driverId)) || null;
  const cardId = openCard(table, { actor: driver, title, audience: "all" });
  if (speed === car.speed) return;
  setSpeed(table, car.id, speed);
  addLine(table, cardId, phrase("speed-changes", { from: car.speed, to: speed }));
}
