import { phrase, type Phrase } from "@/rules/core/phrase";
import type { Transaction } from "@/rules/core/transaction";
import { characters } from "../characters/sheet";
import { addLine, openCard } from "../checks/card";
import { setSpeed } from "./cars";
import type { CarView } from "../vehicles/record";

/** A move with no roll: it sets the speed, and says so in the log. */
export function coast(tx: Transaction, car: CarView, title: Phrase, speed: number): void {
  const driver = (car.driverId && tx.find(characters, car.driverId)) || null;
  const cardId = openCard(tx, { actor: driver, title, audience: "all" });
  if (speed === car.speed) return;
  setSpeed(tx, car.id, speed);
  addLine(tx, cardId, phrase("speed-changes", { from: car.speed, to: speed }));
}
