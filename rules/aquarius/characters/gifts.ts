import { z } from "zod";
import { idSchema, whole } from "@/rules/core/schemas";
import { HIGHEST_LEVEL } from "./attributes";

export const MOST_RITUALS = 200;

/** The part of a sheet that magic and psychic powers read. */
export const giftsShape = {
  /** The Confidence points left: a counter beside the attribute. */
  confidence: whole(0, HIGHEST_LEVEL),
  /** When the day without the power began, on the game clock; null while no point is missing. */
  recoveringSince: z.number().int().nullable().default(null),
  /** The ids of the rituals that the character has learnt. */
  rituals: z.array(idSchema).max(MOST_RITUALS).default([]),
};
