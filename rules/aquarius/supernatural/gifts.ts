import { z } from "zod";
import { idSchema, whole } from "@/rules/core/schemas";
import { HIGHEST_LEVEL } from "../characters/attributes";

/** The part of a sheet that magic and psychic powers read. */
export const giftsShape = {
  /** The Confidence points left: a counter beside the attribute. */
  confidence: whole(0, HIGHEST_LEVEL),
  /** The ids of the rituals that the character has learnt. */
  rituals: z.array(idSchema).max(200).default([]),
};
