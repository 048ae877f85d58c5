import { selectCommitsAfter } from "@/db/queries/commits";
import { markAnswered } from "@/db/queries/notice-channels";
import type { Addressed } from "@/db/queries/notices";
import type { Decision } from "@/rules/core/decide";
import { projectEntry } from "@/rules/core/projection/entries";
import { Refusal } from "@/rules/core/refusal";
import type { AnyCommand } from "@/rules/registry";
import { entryText } from "../words";
import { codeOf, type Letter } from "./letter";
import { type Grounds, type Reading, readingFor } from "./reading";
import { openWait, waitLetter } from "./wait-letter";

/** A button's code, or the words of a reply. */
export type Given = { code: string } | { text: string };

export type Answered =
  /** The wait is over, or the seat is no longer theirs. */
  | { outcome: "stale" }
  /** The wait stands, with `letter` as it would be written now. */
  | { outcome: "refused"; letter: Letter; reason: string }
  | { outcome: "done"; letter: Letter; chosen: string | null; result: string[] };

/** What the reader's log gained by a commit. */
async function resultOf({ database, table, view, words }: Reading, seq: number): Promise<string[]> {
  const { ruleset } = table.state;
  const [commit] = await selectCommitsAfter<Decision>(database, table.id, seq - 1, 1);
  return (commit?.body?.entries ?? [])
    .flatMap(({ after }) => projectEntry(table.state, view.viewer, after) ?? [])
    .map((entry) => entryText(ruleset, entry, words));
}

function meaningOf(
  letter: Letter,
  given: Given,
): { command?: AnyCommand | undefined; label?: string } {
  if ("text" in given) return { command: letter.reply?.(given.text) };
  return letter.choices.find((choice) => codeOf(choice) === given.code) ?? {};
}

/** An answer to a notice is its seat's ordinary command, under a key of the notice's own. */
export async function answerNotice(
  grounds: Grounds,
  addressed: Addressed,
  given: Given,
): Promise<Answered> {
  const { notice, channel } = addressed;
  const reading = await readingFor(grounds, addressed);
  const wait = reading && openWait(reading, notice);
  if (!reading || !wait) return { outcome: "stale" };
  const { words } = reading;
  const letter = await waitLetter(reading, wait, notice);
  const { command, label = null } = meaningOf(letter, given);
  if (!command) {
    const reason = words.t("text" in given ? "notices.bot.notAPost" : "notices.say.changed");
    return { outcome: "refused", letter, reason };
  }

  try {
    const { campaignId, id } = notice;
    const { accountId } = channel;
    const sceneId = wait.sceneId ?? undefined;
    const sent = { campaignId, accountId, key: `notice-${id}`, command, sceneId };
    // Before the command, whose own notices must not be held for the quiet hours.
    await markAnswered(grounds.database.db, channel.id);
    const { seq } = await grounds.tables.command(sent);
    return { outcome: "done", letter, chosen: label, result: await resultOf(reading, seq) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { outcome: "refused", letter, reason: words.coded("refusal", error) ?? error.code };
  }
}
