import type { z } from "zod";
import { totals } from "@/rules/testing/scripted-dice";
import { initiativeOf } from "../characters/figures";
import { type Player, type Scene, scene, type Sketch } from "../testing/scene";
import { carOf, chaseIn } from "../vehicles/lane";
import type { CarView, ChaseView } from "../vehicles/record";
import type { chaseSetUpSchema } from "./start";

type SetUp = z.input<typeof chaseSetUpSchema>;

interface Ride {
  driver: Player;
  passengers?: Player[];
  vehicle?: string;
  speed?: number;
  gap?: number;
}

interface Pursuit extends Omit<SetUp, "quarry" | "pursuers"> {
  quarry: Ride;
  pursuers: Ride[];
  /** Highest initiative first; by default as they are listed. */
  initiative?: Player[];
}

/** Six dice before modifiers. */
export const DRIVER: Sketch = { agility: 3, reasoning: 2, skills: { driving: 3 } };

export function startPursuit({ quarry, pursuers, initiative, ...conditions }: Pursuit): void {
  const { game } = quarry.driver;
  const aboard = [quarry, ...pursuers].flatMap(({ driver, passengers = [] }) => [
    driver,
    ...passengers,
  ]);
  for (const player of aboard) {
    game.dice.next(totals(initiativeOf(player.sheet), 20 - (initiative ?? aboard).indexOf(player)));
  }
  const crew = ({ driver, passengers = [], vehicle = "small-car", ...rest }: Ride): object => ({
    vehicle,
    driverId: driver.id,
    passengerIds: passengers.map(({ id }) => id),
    ...rest,
  });
  game.gm.send({
    type: "chase.start",
    ...conditions,
    quarry: crew(quarry),
    pursuers: pursuers.map(crew),
  });
}

interface TwoCars extends Omit<Pursuit, "quarry" | "pursuers" | "initiative"> {
  courier?: Omit<Ride, "driver">;
  gleb?: Omit<Ride, "driver">;
  glebFirst?: boolean;
  luck?: number;
}

/** Gleb, a player, is after the courier, an NPC. Unless asked for, the GM sets no difficulties. */
export function twoCars(options: TwoCars = {}): Scene<"courier" | "gleb"> {
  const { courier, gleb, glebFirst, luck = 0, ...conditions } = options;
  const made = scene({ courier: { ...DRIVER, npc: true }, gleb: { ...DRIVER, luck } });
  startPursuit({
    askControl: false,
    ...conditions,
    quarry: { driver: made.courier, ...courier },
    pursuers: [{ driver: made.gleb, ...gleb }],
    initiative: glebFirst ? [made.gleb, made.courier] : [made.courier, made.gleb],
  });
  return made;
}

export function laneOf({ game }: Pick<Player, "game">): ChaseView {
  const chase = chaseIn(game.gm.view);
  if (!chase) throw new Error("No chase is on the table");
  return chase;
}

/** The vehicle that they are aboard, even if the chase is over or has left them behind. */
export function rideOf(player: Player): CarView {
  const { quarry, pursuers } = laneOf(player);
  const car =
    carOf(player.game.gm.view, player.id) ??
    [quarry, ...pursuers].find(({ driverId }) => driverId === player.id);
  if (!car) throw new Error("They are not in the chase");
  return car;
}

export function tries(player: Player, manoeuvreId: string): void {
  player.does("chase.manoeuvre", { manoeuvreId });
}

export function holds(...players: Player[]): void {
  for (const player of players) player.does("chase.cruise");
}
