import type { Channel } from "@/db/queries/notice-channels";
import type { Config } from "../../config";
import { clip, codeOf } from "../letter";
import { type Delivery, type Envelope, SEND_TIMEOUT_MS, type Transport } from "../transport";
import type { PushKeys } from "./keys";
import { isPushService } from "./services";

/** Every service takes 4,096 bytes, of which the encryption needs 103. */
const PAYLOAD_BYTES = 3_900;
const LENGTHS = { title: 150, body: 1_000, label: 40 };
/** No browser shows more. */
const MOST_BUTTONS = 2;
const KEEP_SECONDS = 2 * 24 * 60 * 60;
const LONGEST_REST_MS = 24 * 60 * 60_000;
/** Services want a contact, and Apple's refuses one on localhost. */
const NO_CONTACT = "mailto:shirma@example.org";

/** What `public/notices.js` shows. Buttons go only if all fit: a part of the answers would mislead. */
function payloadOf({ letter, noticeId, tag, path, words }: Envelope): string {
  const { title, lines, choices } = letter;
  const actions = (choices.length > MOST_BUTTONS ? [] : choices).map((choice) => ({
    action: codeOf(choice),
    title: clip(choice.label, LENGTHS.label),
  }));
  const head = {
    title: clip(title, LENGTHS.title),
    lang: words.locale,
    tag,
    path,
    noticeId,
    actions,
  };
  for (let most = LENGTHS.body; ; most = Math.floor(most / 2)) {
    const payload = JSON.stringify({ ...head, body: clip(lines.join("\n"), most) });
    if (Buffer.byteLength(payload) <= PAYLOAD_BYTES) return payload;
  }
}

/** Retry-After is a number of seconds, or a date. */
function restAskedBy({ headers }: Response): number {
  const asked = headers.get("retry-after") ?? "";
  const ms = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return Math.min(ms || 0, LONGEST_REST_MS);
}

function deliveryOf(response: Response): Delivery {
  const { ok, status } = response;
  const reason = `status ${status}`;
  if (ok) return { outcome: "sent", messageId: null };
  if (status === 404 || status === 410) return { outcome: "gone" };
  // Microsoft's service says 406 where the others say 429.
  const passing = status >= 500 || [406, 408, 429].includes(status);
  return passing
    ? { outcome: "later", reason, afterMs: restAskedBy(response) }
    : { outcome: "refused", reason };
}

export function pushTransport(config: Config, vapid: PushKeys): Transport {
  const subject = config.publicUrl?.startsWith("https:") ? config.publicUrl : NO_CONTACT;

  async function send({ address: endpoint, keys }: Channel, envelope: Envelope): Promise<Delivery> {
    if (!keys || !isPushService(endpoint, config.pushOrigins)) return { outcome: "gone" };
    const { generateRequestDetails } = await import("web-push");
    const { headers, body } = generateRequestDetails({ endpoint, keys }, payloadOf(envelope), {
      vapidDetails: { subject, ...vapid },
      TTL: KEEP_SECONDS,
      urgency: "high",
    });
    try {
      // The library's own sender limits only the silences, and reads an answer of any length.
      const response = await fetch(endpoint, {
        method: "POST",
        headers,
        body: new Uint8Array(body),
        redirect: "manual",
        signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
      });
      await response.body?.cancel();
      return deliveryOf(response);
    } catch (error) {
      return { outcome: "later", reason: String(error), afterMs: 0 };
    }
  }

  return { kind: "push", send };
}
