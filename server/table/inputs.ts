import { z } from "zod";
import { idSchema } from "@/rules/core/schemas";
import { isStorable } from "./ids";

export const campaignInput = z.object({ campaignId: idSchema });

export const sightInput = campaignInput.extend({
  as: idSchema.optional(),
  viewToken: idSchema.optional(),
});

export const keySchema = z.string().min(1).max(128).refine(isStorable, "must be plain text");
