import { figuresIn } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { levelOf } from "@/rules/aquarius/characters/skills";
import { ESCAPE_GAP, MOST_PASSENGERS } from "@/rules/aquarius/vehicles/figures";
import { STARTING_GAP, STARTING_SPEED } from "@/rules/aquarius/vehicles/figures";
import type { VehicleTable } from "@/rules/aquarius/vehicles/tables";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { byStance, isFoe, isWithParty } from "@/rules/core/characters/stance";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import type { Conditions } from "./fields";

export interface Crew {
  vehicle: string;
  /** Empty until one is chosen. */
  driverId: string;
  passengerIds: string[];
  speed: number;
}

/** The input of `chase.start`, as the form holds it. */
export interface ChasePlan extends Conditions {
  title: string;
  quarry: Crew;
  pursuers: (Crew & { gap: number })[];
}

/** Anyone who can be put in a vehicle. */
export interface Rider {
  id: string;
  name: string;
}

export function newCrew(view: View, driverId = "", passengerIds: string[] = []): Crew {
  const [vehicle] = rowsOf<VehicleTable>(view, "vehicles");
  const speed = Math.min(STARTING_SPEED, vehicle?.maximum ?? STARTING_SPEED);
  return { vehicle: vehicle?.id ?? "", driverId, passengerIds, speed };
}

function skillAtWheel({ sheet }: FigureView): number {
  return sheet ? sheet.attributes.agility + levelOf(sheet, "driving") : 0;
}

/** The party, with its best driver at the wheel, after the foe who drives best. */
export function likelyPlan(view: View): ChasePlan {
  const able = figuresIn(view)
    .filter(({ outward }) => canAct(outward))
    .sort((a, b) => skillAtWheel(b) - skillAtWheel(a));
  const party = able.filter(isWithParty).sort(byStance);
  const foes = able.filter(isFoe).sort((a, b) => Number(a.hidden) - Number(b.hidden));
  const fleeing = foes[0] ?? party[1];
  const [driver = foes[1], ...rest] = party.filter((member) => member !== fleeing);
  const passengerIds = rest.slice(0, MOST_PASSENGERS).map(({ id }) => id);
  return {
    title: "",
    road: [],
    escapeAt: ESCAPE_GAP,
    askControl: true,
    quarry: newCrew(view, fleeing?.id),
    pursuers: [{ ...newCrew(view, driver?.id, passengerIds), gap: STARTING_GAP }],
  };
}

/** Replaces one crew (0 is the quarry's). Whoever has joined it leaves their old place. */
export function withCrew(
  plan: ChasePlan,
  place: number,
  change: Partial<Crew & { gap: number }>,
): ChasePlan {
  const joining = [change.driverId, ...(change.passengerIds ?? [])];
  const revised = <Of extends Crew>(crew: Of, at: number): Of => ({
    ...crew,
    driverId: joining.includes(crew.driverId) ? "" : crew.driverId,
    passengerIds: crew.passengerIds.filter((id) => !joining.includes(id)),
    ...(at === place && change),
  });
  const pursuers = plan.pursuers.map((crew, index) => revised(crew, index + 1));
  return { ...plan, quarry: revised(plan.quarry, 0), pursuers };
}

/** The quarry and the first pursuer change places. */
export function turnedRound(plan: ChasePlan): ChasePlan {
  const [first, ...rest] = plan.pursuers;
  if (!first) return plan;
  const { gap, ...quarry } = first;
  return { ...plan, quarry, pursuers: [{ ...plan.quarry, gap }, ...rest] };
}
