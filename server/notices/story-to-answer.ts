import { z } from "zod";
import { chatEntries, diceEntries } from "@/rules/core/chat/topic";
import { posts } from "@/rules/core/posts/post";
import type { EntryView } from "@/rules/core/protocol";
import type { Seats } from "@/rules/core/seats/seat";
import type { Wait } from "@/rules/core/waits/wait";
import { logPage } from "../table/log";
import { MOST_QUOTED, quote } from "./quoting";
import type { Reading } from "./reading";

const LOOKED_THROUGH = 100;
const WRITTEN: string[] = [posts.kind, chatEntries.kind, diceEntries.kind];

const lineSchema = z.object({
  author: z.object({ seatId: z.string().nullable() }),
  to: z.array(z.string()).nullish(),
  voice: z.string().nullish(),
});

interface Line {
  entry: EntryView;
  seatId: string | null;
}

/** Posts, their dice, narration and speech. Table talk is no part of it, and a whisper has its own notice. */
function storyOf(entries: readonly EntryView[], { sceneId }: Wait): Line[] {
  return entries.flatMap((entry) => {
    if (!WRITTEN.includes(entry.kind) || (entry.sceneId ?? sceneId) !== sceneId) return [];
    const { author, to, voice } = lineSchema.parse(entry.view);
    return to || voice === "self" ? [] : { entry, seatId: author.seatId };
  });
}

/**
 * What the others have written since the GM's words that the reader last answered. A companion's
 * post may have come after the last notice and before the answer, and would else never be told.
 */
export async function storyToAnswer(reading: Reading, wait: Wait): Promise<string[]> {
  const { database, table, view, words } = reading;
  const { entries } = await logPage(database, table, view.viewer, { limit: LOOKED_THROUGH });
  const story = storyOf(entries, wait);
  const isOwn = ({ seatId }: Line): boolean => seatId === view.viewer.seatId;
  const isGms = ({ seatId }: Line): boolean =>
    view.find<Seats>("seat", seatId ?? "")?.role === "gm";
  const isPost = ({ entry }: Line): boolean => entry.kind === posts.kind;
  const answer = story.findLastIndex((line) => isOwn(line) && isPost(line));
  const before = story.slice(0, Math.max(0, answer));
  const answered =
    view.viewer.role === "gm"
      ? answer
      : before.findLastIndex((line) => isGms(line) || (isOwn(line) && isPost(line)));
  const news = story.slice(answered + 1).flatMap((line) => (isOwn(line) ? [] : line.entry));
  return [
    ...(news.length > MOST_QUOTED ? [words.t("notices.say.earlier")] : []),
    ...quote(reading, news.slice(-MOST_QUOTED)),
  ];
}
