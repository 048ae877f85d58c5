// The part of Telegram's Bot API that Shirma uses, with the limits and errors of its documents.
import type { ServerResponse } from "node:http";
import type { Client } from "./client";
import { listenAs, type StandIn } from "./stand-in";
import { type BotMessage, Chat, type TapAnswer, type Trouble } from "./telegram-chat";

export const BOT_TOKEN = "123456:stand-in_token";
const BOT = { id: 123456, is_bot: true, first_name: "Shirma", username: "shirma_test_bot" };

interface Params extends TapAnswer {
  chat_id?: number;
  message_id?: number;
  callback_query_id?: string;
  parse_mode?: string;
  entities?: { offset: number; length: number }[];
  reply_markup?: { inline_keyboard?: BotMessage["buttons"][]; force_reply?: true };
  offset?: number;
  timeout?: number;
}

class Refused extends Error {
  constructor(readonly trouble: Trouble) {
    super("Telegram refuses");
  }
}

function refuse(status: number, description: string): never {
  throw new Refused({ status, description });
}

function checkedText({ text = "", entities = [] }: Params): string {
  if (text.trim() === "") refuse(400, "Bad Request: message text is empty");
  if (text.length > 4096) refuse(400, "Bad Request: message is too long");
  if (/\p{Cs}/u.test(text)) refuse(400, "Bad Request: strings must be encoded in UTF-8");
  if (entities.some(({ offset, length }) => offset + length > text.length)) {
    refuse(400, "Bad Request: can't parse entities");
  }
  return text;
}

function checkedButtons({ reply_markup: markup }: Params): BotMessage["buttons"] {
  const buttons = markup?.inline_keyboard?.flat() ?? [];
  const fits = buttons.every(
    ({ text, callback_data: data }) => text && data && Buffer.byteLength(data) <= 64,
  );
  return fits ? buttons : refuse(400, "Bad Request: BUTTON_DATA_INVALID");
}

export class Telegram {
  /** How often a poll was cut off by another. */
  conflicts = 0;
  private readonly chats = new Map<number | undefined, Chat>();
  private updates: { update_id: number }[] = [];
  private lastUpdate = 1000;
  private poller: ((cutOff: boolean) => void) | undefined;
  private server: StandIn | undefined;

  async start(): Promise<this> {
    this.server = await listenAs((request, body, response) =>
      this.answer(request.url ?? "", body, response),
    );
    return this;
  }

  get env(): Record<string, string> {
    return { TELEGRAM_BOT_TOKEN: BOT_TOKEN, TELEGRAM_API_URL: this.server?.url ?? "" };
  }

  close(): void {
    this.server?.close();
  }

  chat(language = "en"): Chat {
    const chat = new Chat(7_000_000_000 + this.chats.size, language, (update) => {
      this.updates.push({ update_id: ++this.lastUpdate, ...update });
      this.poller?.(false);
    });
    this.chats.set(chat.id, chat);
    return chat;
  }

  /** A chat that this person has linked, with the bot's greeting read. */
  async link({ api }: Client, chat = this.chat()): Promise<Chat> {
    await chat.start((await api.account.linkTelegram.mutate()).url);
    return chat;
  }

  private async answer(path: string, body: Buffer, response: ServerResponse): Promise<void> {
    const send = (status: number, answer: object): void => {
      response
        .writeHead(status, { "content-type": "application/json" })
        .end(JSON.stringify(answer));
    };
    try {
      const [, token, method = ""] = /^\/bot([^/]+)\/(\w+)$/.exec(path) ?? [];
      if (token !== BOT_TOKEN) refuse(401, "Unauthorized");
      const params: Params = JSON.parse(body.toString() || "{}");
      const result =
        method === "getUpdates" ? await this.poll(params, response) : this.call(method, params);
      send(200, { ok: true, result });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.trouble === "hang") return;
      const { status, description, retryAfter } = error.trouble;
      const parameters = retryAfter && { parameters: { retry_after: retryAfter } };
      send(status, { ok: false, error_code: status, description, ...parameters });
    }
  }

  private async poll(
    { offset = 0, timeout = 0 }: Params,
    response: ServerResponse,
  ): Promise<object[]> {
    this.poller?.(true);
    this.updates = this.updates.filter(({ update_id: id }) => id >= offset);
    if (this.updates.length > 0) return this.updates;
    const cutOff = await new Promise<boolean>((resolve) => {
      const end = (cut: boolean): void => {
        clearTimeout(timer);
        if (this.poller === end) this.poller = undefined;
        resolve(cut);
      };
      const timer = setTimeout(end, timeout * 1000, false);
      response.once("close", () => end(false));
      this.poller = end;
    });
    if (!cutOff) return this.updates;
    this.conflicts++;
    return refuse(409, "Conflict: terminated by other getUpdates request");
  }

  private call(method: string, params: Params): unknown {
    if (method === "getMe") return BOT;
    if (method === "answerCallbackQuery") return this.answerTap(params);
    const chat = this.chats.get(params.chat_id) ?? refuse(400, "Bad Request: chat not found");
    if (method === "sendMessage") chat.attempts.push(performance.now());
    const trouble = chat.troubles.shift();
    if (trouble) throw new Refused(trouble);
    if (chat.blocked) refuse(403, "Forbidden: bot was blocked by the user");
    if (method === "sendMessage") return this.send(chat, params);
    if (method === "editMessageText") return this.edit(chat, params, checkedText(params));
    return method === "editMessageReplyMarkup" ? this.edit(chat, params) : refuse(404, "Not Found");
  }

  private answerTap({ callback_query_id: id = "", ...answer }: Params): true {
    const chat = [...this.chats.values()].find(({ taps }) => taps.get(id) === null);
    if (!chat) refuse(400, "Bad Request: query is too old or query ID is invalid");
    if ((answer.text ?? "").length > 200) refuse(400, "Bad Request: MESSAGE_TOO_LONG");
    chat.taps.set(id, answer);
    return true;
  }

  private send(chat: Chat, params: Params): object {
    const message = {
      text: checkedText(params),
      buttons: checkedButtons(params),
      asksForReply: params.reply_markup?.force_reply === true,
      parseMode: params.parse_mode,
      id: ++chat.lastId,
    };
    chat.messages.push(message);
    return chat.described(message.id, message.text);
  }

  private edit(chat: Chat, params: Params, text?: string): object {
    const message = chat.messages.find(({ id }) => id === params.message_id);
    if (!message) refuse(400, "Bad Request: message to edit not found");
    if (message.asksForReply) refuse(400, "Bad Request: message can't be edited");
    const edited = { ...message, text: text ?? message.text, buttons: checkedButtons(params) };
    if (JSON.stringify(edited) === JSON.stringify(message))
      refuse(400, "Bad Request: message is not modified");
    Object.assign(message, edited);
    return chat.described(message.id, message.text);
  }
}
