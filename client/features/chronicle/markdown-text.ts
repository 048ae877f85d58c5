import { asTyped, readStory } from "@/client/ui/prose/read";
import { inert, storyLines } from "./story-markdown";

/** Stands in an entry's words where its story goes. */
export const STORY = "\0";

export function oneLine(text: string): string {
  return inert(text.replace(/\s+/g, " ").trim());
}

/** Later lines are quoted under the first, so typed text cannot pass for an entry of its own. */
function item(head: string, [first = "", ...rest]: string[]): string {
  return [`- ${head} ${first}`.trimEnd(), ...rest.map((line) => `  > ${line}`)].join("\n");
}

export function listItem(head: string, text: string): string {
  return item(head, storyLines(asTyped(text), ""));
}

/** For a post or a recap: `words` has `STORY` in it. */
export function storyItem(head: string, words: string, story: string, spoiler: string): string {
  const [before = "", ...after] = words.split(STORY);
  const blocks = readStory(story);
  const lines = storyLines(blocks, spoiler);
  const fitsTheLine = lines.length === 1 && blocks[0]?.kind === "paragraph";
  const remarks = after.join("").trim();
  return item(`${head} ${oneLine(before)}`, [
    ...(fitsTheLine ? lines : ["", ...lines]),
    ...(remarks ? ["", ...storyLines(asTyped(remarks), "")] : []),
  ]);
}
