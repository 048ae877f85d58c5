import { chaptersOf, lineText } from "@/client/kit/story";
import type { Words } from "@/client/kit/words";
import { LIMITS } from "@/rules/core/limits";
import { withoutSpoilers } from "@/rules/core/posts/tags";
import type { Beat } from "@/rules/core/story/beats";

const LONGEST_PIN = 280;

/** A spoiler is left out, as cutting its end off would open it. */
function short(text: string): string {
  const line = withoutSpoilers(text, "…").replace(/\s+/g, " ").trim();
  return line.length > LONGEST_PIN ? `${line.slice(0, LONGEST_PIN)}…` : line;
}

/** A paragraph for each place. */
export function storyText(beats: readonly Beat[], words: Words): string {
  return chaptersOf(beats, "party", words)
    .map(({ where, lines }) => [where && `**${where}.**`, ...lines.map(lineText)].join(" ").trim())
    .join("\n\n");
}

/** Give it only what the whole table knows, since everyone will read the result. */
export function draftRecap(beats: readonly Beat[], pins: string[], words: Words): string {
  const moments = [
    `**${words.t("chronicle.recap.pins")}**`,
    ...pins.map((pin) => `* ${short(pin)}`),
  ];
  return [storyText(beats, words), pins.length > 0 && moments.join("\n")]
    .filter(Boolean)
    .join("\n\n")
    .slice(0, LIMITS.post);
}
