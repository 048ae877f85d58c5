import { z } from "zod";
import { idSchema } from "@/rules/core/schemas";
import { isStorable } from "./ids";

export const campaignInput = z.object({ campaignId: idSchema });

export const sightInput = campaignInput.extend({
  as: idSchema.optional(),
  viewToken: idSchema.optional(),
});

/** A lean client is sent no text of a page or a handout, and fetches one when it is opened. */
export const leanInput = z.object({ lean: z.boolean().default(false) });

export const heldInput = leanInput.extend({
  since: z.int32().min(0).optional(),
  history: z.string().max(64).optional(),
});

/** For an id that goes straight into a query or a header. */
export const plainIdSchema = z.string().regex(/^[\w-]{1,64}$/);

const keySchema = z.string().min(1).max(128).refine(isStorable, "must be plain text");

export const commandInput = z.object({
  key: keySchema,
  command: z.unknown(),
  sceneId: idSchema.optional(),
});
