import { z } from "zod";
import { byStance } from "@/rules/core/characters/stance";
import { runCommand } from "@/rules/core/command";
import { defineEncounterKind } from "@/rules/core/prep/encounter-kind";
import { refuse } from "@/rules/core/refusal";
import { idSchema, whole } from "@/rules/core/schemas";
import type { View } from "@/rules/core/view";
import { figuresIn } from "../characters/figures";
import type { FigureView } from "../characters/sheet";
import { levelOf } from "../characters/skills";
import { MOST_PASSENGERS, MOST_PURSUERS, STARTING_GAP, STARTING_SPEED } from "../vehicles/figures";
import { vehicleOf } from "../vehicles/lane";
import { gapSchema, speedSchema } from "../vehicles/record";
import { chaseSetUpSchema } from "../chase/start";
import { canAct } from "../wounds/ability";

const setupSchema = chaseSetUpSchema.pick({ road: true, escapeAt: true, askControl: true }).extend({
  quarry: z.enum(["foes", "party"]).default("foes"),
  partyVehicle: idSchema,
  foeVehicle: idSchema,
  /** How many vehicles the foes pursue in. A quarry has only one. */
  pursuers: whole(1, MOST_PURSUERS).default(1),
  speed: speedSchema.default(STARTING_SPEED),
  gap: gapSchema.default(STARTING_GAP),
});
export type ChaseSetup = z.infer<typeof setupSchema>;

type Crew = z.input<typeof chaseSetUpSchema>["quarry"];

/** The best drivers take the wheels, player characters first, and the rest are dealt round them. */
function crews(
  view: View,
  side: FigureView[],
  vehicle: string,
  count: number,
  speed: number,
): Crew[] {
  const { kind, maximum } = vehicleOf(view, { vehicle });
  const skill = ({ sheet }: FigureView): number =>
    sheet ? sheet.attributes.agility + levelOf(sheet, kind === "horse" ? "riding" : "driving") : 0;
  const able = side.filter(({ outward }) => canAct(outward));
  const drivers = able.sort((a, b) => byStance(a, b) || skill(b) - skill(a)).slice(0, count);
  const riders = side.filter((member) => !drivers.includes(member)).map(({ id }) => id);
  return drivers.map((driver, place) => ({
    vehicle,
    driverId: driver.id,
    passengerIds: riders.filter((_, at) => at % drivers.length === place).slice(0, MOST_PASSENGERS),
    speed: Math.min(speed, maximum),
  }));
}

/** Who will be in the party is not known when a chase is saved, so seats are dealt at its start. */
export const savedChase = defineEncounterKind({
  kind: "chase",
  setup: setupSchema,
  start(
    tx,
    { foeIds, partyIds },
    { quarry, partyVehicle, foeVehicle, pursuers, speed, gap, ...conditions },
  ) {
    if (foeIds.length === 0) refuse("encounter-no-foes");
    const living = figuresIn(tx.view).filter(({ outward }) => outward.life !== "dead");
    const party = crews(
      tx.view,
      living.filter(({ id }) => partyIds.includes(id)),
      partyVehicle,
      1,
      speed,
    );
    if (party.length === 0) refuse("encounter-no-party");
    const added = living.filter(({ id }) => foeIds.includes(id));
    const foes = crews(tx.view, added, foeVehicle, quarry === "foes" ? 1 : pursuers, speed);
    const [fleeing, chasing] = quarry === "foes" ? [foes, party] : [party, foes];
    runCommand(tx, {
      type: "chase.start",
      ...conditions,
      quarry: fleeing[0],
      pursuers: chasing.map((crew) => ({ ...crew, gap })),
    });
  },
});
