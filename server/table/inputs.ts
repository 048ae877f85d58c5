import { z } from "zod";
import { idSchema } from "@/rules/core/schemas";
import { isStorable } from "./ids";

export const campaignInput = z.object({ campaignId: idSchema });

export const sightInput = campaignInput.extend({
  as: idSchema.optional(),
  viewToken: idSchema.optional(),
});

/** For an id that goes straight into a query or a header. */
export const plainIdSchema = z.string().regex(/^[\w-]{1,64}$/);

export const keySchema = z.string().min(1).max(128).refine(isStorable, "must be plain text");
