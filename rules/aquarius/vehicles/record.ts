import { z } from "zod";
import { canSee, characters, identityChanged } from "@/rules/core/characters/character";
import { defineCollection } from "@/rules/core/records/kind";
import { inSceneShape, namedScene } from "@/rules/core/scenes/scene";
import { idSchema, localizedSchema, whole } from "@/rules/core/schemas";
import { LIMITS } from "@/rules/core/limits";
import { FASTEST, WIDEST_GAP } from "./figures";

export const speedSchema = whole(0, FASTEST);
export const gapSchema = whole(0, WIDEST_GAP);
export const titleSchema = z.string().trim().max(LIMITS.name);

/** A manoeuvre as it was when it was begun, whatever becomes of its table meanwhile. */
export const manoeuvreSchema = z.object({
  id: idSchema,
  name: localizedSchema,
  difficulty: z.number(),
  safe: z.number(),
  gain: z.number().nullable(),
});

/** Any vehicle in a chase, a horse included. */
const carSchema = z.object({
  id: idSchema,
  /** 0 is the quarry; the pursuers follow in the order that they were listed. */
  place: z.number().int(),
  /** A row of the vehicle table. */
  vehicle: idSchema,
  driverId: idSchema.nullable(),
  passengerIds: z.array(idSchema),
  speed: speedSchema,
  /** Metres behind the quarry. */
  gap: z.number().int().min(0),
  /** The gap at the start and after each round, latest last. */
  gaps: z.array(z.number()),
  burstTyres: whole(0, 100),
  /** Until it moves off again. */
  crashed: z.boolean(),
  /** A pursuer that fell back to the critical distance. */
  lost: z.boolean(),
  /** These three are of the present round. */
  speedBefore: speedSchema,
  /** The driver's turn is "used" from their move or their answer until it passes. */
  turn: z.enum(["to-come", "used", "over"]),
  manoeuvred: z.boolean(),
});
export type Car = z.infer<typeof carSchema>;

/** A manoeuvre that a driver must answer, or must make to get past an obstacle. */
const demandSchema = z.object({
  carId: idSchema,
  as: z.enum(["answer", "obstacle"]),
  manoeuvre: manoeuvreSchema,
});
export type Demand = z.infer<typeof demandSchema>;

const chaseSchema = z.object({
  id: idSchema,
  ...inSceneShape,
  title: titleSchema,
  /** Rows of the road table. */
  road: z.array(idSchema),
  escapeAt: gapSchema,
  cars: z.record(z.string(), carSchema),
  /** How many times the gaps have changed, and whether this round's change is among them. */
  moves: z.number().int(),
  moved: z.boolean(),
  /** Rounds in a row that left every gap as it was. */
  steady: z.number().int(),
  /** Whether the GM is asked for the difficulty of a control check. */
  askControl: z.boolean(),
  /** Not yet put to their drivers. It is empty between commands, but a ruling goes back into one. */
  demands: z.array(demandSchema),
  outcome: z.enum(["escaped", "caught"]).nullable(),
});
export type Chase = z.infer<typeof chaseSchema>;

/** A hidden driver is null, and hidden passengers are left out. */
export type CarView = Car;

export interface ChaseView extends Omit<Chase, "sceneId" | "cars" | "steady" | "demands"> {
  quarry: CarView;
  pursuers: CarView[];
}

export const chases = defineCollection({
  kind: "chase",
  schema: chaseSchema,
  sceneOf: namedScene,
  view(chase, { viewer, reader }): ChaseView | null {
    const known = (id: string): boolean => {
      const character = reader.find(characters, id);
      return character !== undefined && canSee(viewer, character);
    };
    const seen = (car: Car): CarView => {
      const { id, place, vehicle, driverId, speed, gap, gaps, burstTyres, crashed, lost } = car;
      const { speedBefore, turn, manoeuvred } = car;
      return {
        id,
        place,
        vehicle,
        speed,
        gap,
        gaps,
        burstTyres,
        crashed,
        lost,
        speedBefore,
        turn,
        manoeuvred,
        driverId: driverId !== null && known(driverId) ? driverId : null,
        passengerIds: car.passengerIds.filter(known),
      };
    };
    const [quarry, ...pursuers] = Object.values(chase.cars)
      .map(seen)
      .sort((a, b) => a.place - b.place);
    const { id, title, road, escapeAt, moves, moved, askControl, outcome } = chase;
    if (!quarry) return null;
    return { id, title, road, escapeAt, moves, moved, askControl, outcome, quarry, pursuers };
  },
  watches: identityChanged,
});
export type Chases = typeof chases;
