import type { Channel, ChannelKind } from "@/db/queries/notice-channels";
import type { Words } from "@/rules/core/words";
import type { Letter } from "./letter";

/** No call to a service may take longer. */
export const SEND_TIMEOUT_MS = 10_000;

export interface Envelope {
  letter: Letter;
  /** What its buttons name. */
  noticeId: string;
  /** A later letter with the same tag replaces it, where the service can do that. */
  tag: string;
  /** The page that it leads to, and where the reader reaches this server, if that is known. */
  path: string;
  origin: string | null;
  words: Words;
}

export type Delivery =
  | { outcome: "sent"; messageId: string | null }
  /** The subscription has lapsed, or the bot is blocked. */
  | { outcome: "gone" }
  /** The service will never take this letter. */
  | { outcome: "refused"; reason: string }
  | { outcome: "later"; reason: string; afterMs: number };

/** One outside service. */
export interface Transport {
  readonly kind: ChannelKind;
  send(channel: Channel, envelope: Envelope): Promise<Delivery>;
}
