import type { Words } from "@/rules/core/words";
import type { Story, Summaries } from "@/rules/aquarius/time/summary";
import type { ViewOf } from "@/rules/core/records/kind";
import { momentText, spanText } from "./moments";

export type Summary = ViewOf<Summaries>;

export function passedText({ from, to }: Summary, words: Words): string {
  return words.t("time.passed", {
    span: spanText(to - from, words),
    moment: momentText(to, words),
  });
}

export function storyText({ tallies }: Story, { t }: Words): string {
  return tallies
    .map(({ kind, count, failed }) => t(`time.tally.${kind}`, { count, failed }))
    .join("; ");
}

export function summaryText(summary: Summary, words: Words): string {
  return [
    passedText(summary, words),
    ...(summary.luckReturned ? [words.t("time.luckReturned")] : []),
    ...summary.stories.map((story) => `${story.actor.name}: ${storyText(story, words)}`),
  ].join(". ");
}
