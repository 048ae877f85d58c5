import { setTimeout as sleep } from "node:timers/promises";
import type { Api } from "grammy";
import type { CallbackQuery, Message, Update, User } from "grammy/types";
import { channelsAt, deleteChannels } from "@/db/queries/notice-channels";
import { findChoices } from "@/db/queries/notice-choices";
import { findMessage, findNotice } from "@/db/queries/notices";
import type { Words } from "@/rules/core/words";
import { RateLimit } from "../../rate-limit";
import { wordsOf } from "../../words";
import { type Answered, answerNotice } from "../answer";
import { clip } from "../letter";
import type { Grounds } from "../reading";
import { linkChat, localeOf } from "./linking";
import { buttonOf, keyboardOf, plainText } from "./message";
import { isPassing, troubleOf } from "./trouble";

const ALERT_LENGTH = 200;
const UPDATES_A_SECOND = 5;
/** Everyone's updates wait meanwhile. */
const LONGEST_PAUSE_MS = 5_000;
const STALE: Answered = { outcome: "stale" };

/** What the bot does with a tap or a message. It talks only in private chats, whose id is the person's. */
export class Conversation {
  private readonly rate: RateLimit;

  constructor(
    private readonly grounds: Grounds,
    private readonly api: Api,
  ) {
    this.rate = new RateLimit(UPDATES_A_SECOND, grounds.config.rateLimits);
  }

  async handle({ message, callback_query: query }: Update): Promise<void> {
    if (query) await this.tapped(query);
    else if (message?.from && message.chat.type === "private")
      await this.heard(message, message.from);
  }

  private async tapped({ id, from, data, message }: CallbackQuery): Promise<void> {
    const { api, grounds } = this;
    const { noticeId, code } = buttonOf(data);
    const found = await findNotice(grounds.database.db, noticeId);
    const own = found?.channel.address === String(from.id);
    const answered = own ? await answerNotice(grounds, found, { code }) : STALE;
    const { t } = await this.wordsFor(from);

    const reason = answered.outcome === "refused" ? answered.reason : t("notices.say.stale");
    const alert = { text: clip(reason, ALERT_LENGTH), show_alert: true };
    await this.call(() => api.answerCallbackQuery(id, answered.outcome === "done" ? {} : alert));
    if (message?.chat.id !== from.id) return;

    if (answered.outcome === "done") {
      const { letter, chosen, result } = answered;
      const { text, ...form } = plainText(letter.title, letter.lines, [`✓ ${chosen}`, ...result]);
      await this.call(() => api.editMessageText(from.id, message.message_id, text, form));
    } else {
      const choices = answered.outcome === "refused" ? answered.letter.choices : [];
      const markup = { reply_markup: keyboardOf(noticeId, choices) };
      await this.call(() => api.editMessageReplyMarkup(from.id, message.message_id, markup));
    }
  }

  private async heard(message: Message, from: User): Promise<void> {
    const say = await this.respond(message, from);
    if (!(await this.rate.allows(String(from.id)))) return;
    const text = say(await this.wordsFor(from));
    await this.call(() => this.api.sendMessage(from.id, text));
  }

  /** Does what a message asks. The language of the answer may be known only afterwards. */
  private async respond(message: Message, from: User): Promise<(words: Words) => string> {
    const { db } = this.grounds.database;
    const { text, reply_to_message: repliedTo } = message;
    const address = String(from.id);
    const [, command, code] = /^\/(start|stop)(?:@\w+)?(?: +(\S+))?$/.exec(text ?? "") ?? [];

    if (command === "start" && code) {
      const name = await linkChat(db, code, from);
      return ({ t }) =>
        name === null ? t("notices.bot.badCode") : t("notices.bot.linked", { name });
    }
    if (command === "stop") {
      await deleteChannels(db, await channelsAt(db, { kind: "telegram", address }));
      return ({ t }) => t("notices.bot.stopped");
    }
    if (command || !repliedTo) return ({ t }) => t("notices.bot.help");
    if (text === undefined) return ({ t }) => t("notices.bot.onlyText");

    const found = await findMessage(db, address, String(repliedTo.message_id));
    if (!found) return ({ t }) => t("notices.bot.notAPost");
    const answered = await answerNotice(this.grounds, found, { text });
    if (answered.outcome === "refused") return () => answered.reason;
    return ({ t }) =>
      t(answered.outcome === "done" ? "notices.bot.posted" : "notices.bot.notPosted");
  }

  private async wordsFor(user: User): Promise<Words> {
    const {
      database: { db },
      messages,
    } = this.grounds;
    const [channel] = await channelsAt(db, { kind: "telegram", address: String(user.id) });
    const chosen = channel && (await findChoices(db, channel.accountId)).locale;
    return wordsOf(messages, chosen ?? localeOf(user), "core");
  }

  /** The deed is done by now, so a failure to tell of it gets one more try, and is then let go. */
  private async call(request: () => Promise<unknown>, again = true): Promise<void> {
    const trouble = await request().then(() => null, troubleOf);
    if (!trouble || trouble.reason.includes("message is not modified")) return;
    if (
      again &&
      trouble.status !== null &&
      isPassing(trouble) &&
      trouble.afterMs <= LONGEST_PAUSE_MS
    ) {
      await sleep(trouble.afterMs);
      await this.call(request, false);
    } else {
      this.grounds.log.warn({ reason: trouble.reason }, "could not answer in Telegram");
    }
  }
}
