import { z } from "zod";
import { canWatch, characters, identityChanged } from "../characters/character";
import { viewFor } from "../projection/records";
import { knowsOfPrompt, prompts } from "../prompts/prompt";
import { isBlocked } from "../prompts/waiting";
import { defineCollection, type ViewContext } from "../records/kind";
import { phraseSchema } from "../schemas";
import { seats } from "../seats/seat";
import { controls } from "../viewer";

const waitSchema = z.object({
  /** New each time that the table starts to wait. */
  id: z.string(),
  /** A "sheet" waits to be approved or mended, and a "seat" or a "knock" to be let in. */
  kind: z.enum(["prompt", "turn", "post", "sheet", "seat", "knock"]),
  /** The id of the prompt, the turn, the awaited post, the character, the seat or the knock. */
  subjectId: z.string(),
  /** The seat that is awaited; null for the GM. */
  seatId: z.string().nullable(),
  characterId: z.string().nullable(),
  /** Null for what is in no scene, such as a knock. */
  sceneId: z.string().nullable().default(null),
  since: z.number(),
  /** When the campaign's time limit runs out for it. */
  dueAt: z.number().optional(),
  /** When the one reminder is to go out. Once it has, `remindedAt` takes its place. */
  remindAt: z.number().optional(),
  remindedAt: z.number().optional(),
  /** When the GM last asked them to hurry. */
  nudgedAt: z.number().optional(),
  /** For a turn or a post, the words that follow a name. */
  what: phraseSchema.optional(),
});
export type Wait = z.infer<typeof waitSchema>;

function knowsOf({ kind, subjectId, characterId }: Wait, { viewer, reader }: ViewContext): boolean {
  if (kind === "prompt") {
    const prompt = reader.find(prompts, subjectId);
    return prompt !== undefined && knowsOfPrompt(reader, viewer, prompt);
  }
  if (characterId === null) return kind === "post" || viewer.role === "gm";
  const character = reader.find(characters, characterId);
  if (!character || !canWatch(viewer, character)) return false;
  // Those who know of a secret question see it in place of the turn that it holds up.
  return kind !== "turn" || !isBlocked(viewFor(reader, viewer), characterId);
}

/** Never written by an action, so undo does not bring an old one back. */
export const waits = defineCollection({
  kind: "wait",
  schema: waitSchema,
  sceneOf: ({ sceneId }) => sceneId,
  view(wait, context): Wait | null {
    if (!knowsOf(wait, context)) return null;
    const { id, kind, subjectId, seatId, characterId, sceneId, since, what, dueAt } = wait;
    const { remindedAt, nudgedAt }: Partial<Wait> = controls(context.viewer, wait) ? wait : {};
    return {
      ...{ id, kind, subjectId, seatId, characterId, sceneId, since },
      ...(what && { what }),
      ...(dueAt !== undefined && { dueAt }),
      ...(remindedAt !== undefined && { remindedAt }),
      ...(nudgedAt !== undefined && { nudgedAt }),
    };
  },
  watches: (change) =>
    change.kind === prompts.kind || change.kind === seats.kind || identityChanged(change),
});
export type Waits = typeof waits;
