import { z } from "zod";
import { actorSchema, seenActor } from "@/rules/core/characters/actor";
import { defineEntry } from "@/rules/core/entries/kind";
import { controls, type Viewer } from "@/rules/core/viewer";
import { woundRowSchema } from "../wounds/condition";
import { DUE_KINDS, type DueKind } from "./dues";

const throwSchema = z.object({
  total: z.number(),
  /** Empty where the dice were someone else's: a doctor's. */
  faces: z.array(z.number()),
  /** Null for damage. */
  difficulty: z.number().nullable(),
  passed: z.boolean(),
});
export type Throw = z.infer<typeof throwSchema>;

const tallySchema = z.object({
  kind: z.enum(DUE_KINDS),
  count: z.number(),
  failed: z.number(),
  /** The last few rolls. */
  throws: z.array(throwSchema.extend({ at: z.number() })),
});
export type Tally = z.infer<typeof tallySchema>;

const marksSchema = z.array(z.object({ row: woundRowSchema, burn: z.boolean() }));

const storySchema = z.object({
  actor: actorSchema,
  before: marksSchema,
  after: marksSchema,
  end: z.enum(["healed", "dying", "doomed"]).nullable(),
  tallies: z.array(tallySchema),
});
export type Story = z.infer<typeof storySchema>;

/** What leaves no mark that others could see. */
const INWARD: readonly DueKind[] = ["recovery", "rest", "starving"];

function storyView(story: Story, viewer: Viewer): Story[] {
  const actor = seenActor(story.actor, viewer);
  if (!actor) return [];
  const own = controls(viewer, actor);
  const tallies = story.tallies
    .filter(({ kind }) => own || !INWARD.includes(kind))
    .map(({ kind, count, failed, throws }) => ({ kind, count, failed, throws: own ? throws : [] }));
  const { before, after, end } = story;
  return tallies.length > 0 ? [{ actor, before, after, end, tallies }] : [];
}

/** One move of the clock, and what it did to each character. */
export const summaries = defineEntry({
  kind: "time-passed",
  schema: z.object({
    from: z.number(),
    to: z.number(),
    /** A round has its own line in the log, so this shows only if it has something to tell. */
    round: z.boolean(),
    luckReturned: z.boolean(),
    stories: z.array(storySchema),
  }),
  view({ from, to, round, luckReturned, stories: all }, viewer) {
    const stories = all.flatMap((story) => storyView(story, viewer));
    return round && !luckReturned && stories.length === 0
      ? null
      : { from, to, luckReturned, stories };
  },
});
export type Summaries = typeof summaries;
