import type { Channel } from "@/db/queries/notice-channels";
import type { Notice } from "@/db/queries/notices";
import { isLooking } from "@/db/queries/presence";
import { scenesIn } from "@/rules/core/scenes/lookup";
import { waits } from "@/rules/core/waits/wait";
import { isFor } from "@/rules/core/waits/waiting";
import { TRUST_MS } from "../live/presence";
import { quietMinutesLeft } from "./quiet-hours";
import { type Grounds, type Reading, readingFor } from "./reading";
import type { Envelope } from "./transport";
import { openWait, topicOf, waitLetter } from "./wait-letter";
import { isUnread, whisperLetter } from "./whisper-letter";

const MINUTE_MS = 60_000;
/** Longer than it takes to find that a phone has dropped off without a word. */
const SECOND_LOOK_MS = MINUTE_MS;
/** Someone who has just answered a notice is awake, and gets what follows from it. */
const AWAKE_MS = 10 * MINUTE_MS;
/** The clocks may change in the night. */
const LONGEST_QUIET_MINUTES = 30;

export type Verdict =
  | { act: "drop" }
  | { act: "postpone"; ms: number; held: boolean }
  | { act: "send"; envelope: Envelope };

/** The oldest notice, with those that one letter serves as well: a table's whispers, or one wait's. */
export function nextBundle(due: readonly Notice[]): Notice[] {
  const keyOf = ({ campaignId, seatId, cause, subjectId }: Notice): string =>
    [campaignId, seatId, cause === "whisper" ? cause : subjectId].join(" ");
  const [first] = due;
  return first ? due.filter((notice) => keyOf(notice) === keyOf(first)) : [];
}

function quietMs({ choices: { quiet } }: Reading, { answeredAt }: Channel): number {
  if (!quiet || Date.now() - (answeredAt?.getTime() ?? 0) < AWAKE_MS) return 0;
  return Math.min(quietMinutesLeft(quiet, new Date()), LONGEST_QUIET_MINUTES) * MINUTE_MS;
}

/** Whether a bundle is still worth telling, and whether now. */
export async function judge(
  grounds: Grounds,
  channel: Channel,
  bundle: readonly Notice[],
): Promise<Verdict> {
  const notice = bundle.at(-1);
  const reading = notice && (await readingFor(grounds, { notice, channel }));
  if (!notice || !reading) return { act: "drop" };
  const { campaignId, seatId, cause, held } = notice;
  const { mutedTopics, mutedCampaigns, origin } = reading.choices;

  const wait = openWait(reading, notice);
  // A secret question may hide a turn from its player for a while.
  const hidden = !wait && reading.table.state.find(waits, notice.subjectId);
  if (hidden && isFor(reading.view.viewer, hidden))
    return { act: "postpone", ms: SECOND_LOOK_MS, held };
  const unread = cause === "whisper" ? bundle.filter((each) => isUnread(reading, each)) : [];
  const muted =
    mutedTopics.includes(wait ? topicOf(wait) : "whisper") || mutedCampaigns.includes(campaignId);
  if (muted || (!wait && unread.length === 0)) return { act: "drop" };

  if (await isLooking(grounds.database.db, campaignId, seatId, TRUST_MS)) {
    return held ? { act: "drop" } : { act: "postpone", ms: SECOND_LOOK_MS, held: true };
  }
  const ms = quietMs(reading, channel);
  if (ms > 0) return { act: "postpone", ms, held };

  const letter = await (wait ? waitLetter(reading, wait, notice) : whisperLetter(reading, unread));
  const { id: noticeId, subjectId: tag } = notice;
  const { words, view } = reading;
  const aimed = wait?.sceneId && view.viewer.role === "gm" && scenesIn(view).length > 1;
  const path = `/c/${campaignId}${aimed ? `?scene=${wait.sceneId}` : ""}`;
  return {
    act: "send",
    envelope: { letter, noticeId, tag, path, origin, words },
  };
}
