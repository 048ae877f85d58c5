import { Api } from "grammy";
import type { Channel } from "@/db/queries/notice-channels";
import { refuse } from "@/rules/core/refusal";
import type { Grounds } from "../reading";
import { type Delivery, type Envelope, SEND_TIMEOUT_MS, type Transport } from "../transport";
import { Conversation } from "./conversation";
import { keyboardOf, plainText } from "./message";
import { LONG_POLL_SECONDS, Polling } from "./polling";
import { isPassing, troubleOf } from "./trouble";

/** The owner's bot. Only a server that has a token loads this folder, and grammY with it. */
export class TelegramBot implements Transport {
  readonly kind = "telegram";
  private readonly api: Api;
  private readonly polling: Polling;
  private username: string | undefined;

  constructor(
    private readonly grounds: Grounds,
    token: string,
  ) {
    const apiRoot = grounds.config.telegramApiUrl;
    const timeoutSeconds = SEND_TIMEOUT_MS / 1000;
    this.api = new Api(token, { apiRoot, timeoutSeconds });
    const patient = new Api(token, { apiRoot, timeoutSeconds: LONG_POLL_SECONDS + timeoutSeconds });
    const conversation = new Conversation(grounds, this.api);
    this.polling = new Polling(grounds, patient, (update) => conversation.handle(update));
  }

  /** The link that opens a chat with the bot. */
  async address(): Promise<string> {
    try {
      this.username ??= (await this.api.getMe()).username;
    } catch (error) {
      const { status } = troubleOf(error);
      refuse(
        status === 401 || status === 404 ? "telegram-bad-token" : "telegram-away",
        {},
        "conflict",
      );
    }
    return `https://t.me/${this.username}`;
  }

  async send({ address }: Channel, envelope: Envelope): Promise<Delivery> {
    const {
      letter: { title, lines, choices, reply },
      noticeId,
      path,
      origin,
      words,
    } = envelope;
    // In the text, since Telegram refuses a whole message whose button leads to a local address.
    const link = origin === null ? [] : [this.grounds.share.linkTo(path, origin).url];
    const hint = reply ? [words.t("notices.bot.replyHint")] : [];
    const { text, ...form } = plainText(title, lines, [...hint, ...link]);
    const markup = {
      ...(choices.length > 0 && { reply_markup: keyboardOf(noticeId, choices) }),
      ...(reply && { reply_markup: { force_reply: true } as const }),
    };
    try {
      const sent = await this.api.sendMessage(Number(address), text, { ...form, ...markup });
      return { outcome: "sent", messageId: String(sent.message_id) };
    } catch (error) {
      const trouble = troubleOf(error);
      const { status, reason, afterMs } = trouble;
      if (status === 403 || reason.includes("chat not found")) return { outcome: "gone" };
      return isPassing(trouble)
        ? { outcome: "later", reason, afterMs }
        : { outcome: "refused", reason };
    }
  }

  stop(): Promise<void> {
    return this.polling.stop();
  }
}
