import type { EntryView } from "@/rules/core/protocol";

type Written = Pick<EntryView, "kind" | "seq">;

/**
 * Puts what came with a post under that post, in the order written. Newest first, a roll would
 * otherwise stand under the next author's post.
 */
export function underPosts<Entry extends Written>(
  entries: Entry[],
  newestFirst: boolean,
): { entry: Entry; attached: boolean }[] {
  const posted = new Set(entries.filter(({ kind }) => kind === "post").map(({ seq }) => seq));
  const commits = [...new Set(entries.map(({ seq }) => seq))];
  return commits.flatMap((seq) => {
    const together = entries.filter((entry) => entry.seq === seq);
    if (newestFirst && posted.has(seq)) together.reverse();
    return together.map((entry) => ({ entry, attached: posted.has(seq) && entry.kind !== "post" }));
  });
}
