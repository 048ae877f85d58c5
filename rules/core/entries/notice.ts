import { z } from "zod";
import type { Phrase } from "../phrase";
import { phraseSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { type Audience, defineEntry } from "./kind";

const TONES = ["plain", "divider", "good", "harm", "ruling"] as const;
export type Tone = (typeof TONES)[number];

/** One line in the log. */
export const notices = defineEntry({
  kind: "notice",
  schema: z.object({ phrase: phraseSchema, tone: z.enum(TONES) }),
  view: ({ phrase, tone }) => ({ phrase, tone }),
});
export type Notices = typeof notices;

export function announce(
  tx: Transaction,
  phrase: Phrase,
  { tone = "plain", audience = "all" }: { tone?: Tone; audience?: Audience } = {},
): void {
  tx.log(notices, { phrase, tone }, audience);
}
