import {
  channelsAt,
  channelsOf,
  type ChannelKind,
  deleteChannels,
  saveChannel,
} from "@/db/queries/notice-channels";
import { findChoices, saveChoices } from "@/db/queries/notice-choices";
import type { Locale } from "@/rules/core/localized";
import { refuse } from "@/rules/core/refusal";
import { issueToken } from "../auth/tokens";
import type { Services } from "../services";
import { newId } from "../table/ids";
import { wordsOf } from "../words";
import { isPushService } from "./push/services";

/** A browser that is cleared cannot say so, so past this the one unseen for longest is dropped. */
const MOST_BROWSERS = 10;

interface Person {
  accountId: string;
  /** The language of their page, which their notices take unless they have chosen one. */
  locale?: Locale | undefined;
}

export async function subscribe(
  { config, database: { db } }: Services,
  { accountId, sessionId, locale }: Person & { sessionId: string },
  { endpoint, keys }: { endpoint: string; keys: { p256dh: string; auth: string } },
): Promise<void> {
  if (!isPushService(endpoint, config.pushOrigins)) refuse("unknown-push-service");
  const address = { kind: "push", address: endpoint } as const;
  const former = (await channelsAt(db, address)).filter((each) => each.accountId !== accountId);
  await deleteChannels(db, former);
  await saveChannel(db, { id: newId(), accountId, sessionId, ...address, keys }, MOST_BROWSERS);
  const chosen = await findChoices(db, accountId);
  if (locale && !chosen.locale) await saveChoices(db, accountId, { locale });
}

/** The link's `start` parameter is a code that works once. */
export async function linkTelegram(
  { database: { db }, notices }: Services,
  { accountId, locale }: Person,
  origin: string,
): Promise<{ url: string; expiresAt: number }> {
  const bot = await (notices.bot ?? refuse("telegram-off", {}, "conflict")).address();
  const chosen = await findChoices(db, accountId);
  await saveChoices(db, accountId, { origin, locale: chosen.locale ?? locale ?? null });
  const { token, expiresAt } = await issueToken(db, "telegram", accountId);
  return { url: `${bot}?start=${token}`, expiresAt };
}

/** Sends at once, whatever the hour, and refuses unless the service took it. */
export async function sendTrial(
  { database: { db }, messages, notices }: Services,
  accountId: string,
  kind: ChannelKind,
): Promise<void> {
  if (!(await notices.trials.allows(accountId))) refuse("notice-trial-too-soon", {}, "too-fast");
  const transport = notices.transports[kind] ?? refuse("telegram-off", {}, "conflict");
  const { locale, origin } = await findChoices(db, accountId);
  const words = wordsOf(messages, locale ?? "en", "core");
  const letter = { title: words.t("notices.say.trial"), lines: [], choices: [] };
  const envelope = { letter, noticeId: "", tag: newId(), path: "/", origin, words };

  const channels = await channelsOf(db, accountId, kind);
  const deliveries = await Promise.all(channels.map((each) => transport.send(each, envelope)));
  const outcomes = deliveries.map(({ outcome }) => outcome);
  await deleteChannels(
    db,
    channels.filter((_, index) => outcomes[index] === "gone"),
  );
  if (outcomes.every((outcome) => outcome === "gone")) refuse("notices-not-on", {}, "conflict");
  if (!outcomes.includes("sent")) refuse("notice-not-taken", {}, "conflict");
}
