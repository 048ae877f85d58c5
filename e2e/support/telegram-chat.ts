import { until } from "./until";

export interface BotMessage {
  id: number;
  text: string;
  buttons: { text: string; callback_data: string }[];
  asksForReply: boolean;
  /** As the bot asked for the text to be read. */
  parseMode: string | undefined;
}

export interface TapAnswer {
  text?: string;
  show_alert?: boolean;
}

/** What Telegram does with the next call about a chat, in place of taking it. */
export type Trouble = "hang" | { status: number; description: string; retryAfter?: number };

/** One person's private chat with the bot. */
export class Chat {
  readonly messages: BotMessage[] = [];
  readonly troubles: Trouble[] = [];
  /** The bot's answer to each tap, by the tap's id; null until it comes. */
  readonly taps = new Map<string, TapAnswer | null>();
  blocked = false;
  /** When the bot tried to send here. */
  readonly attempts: number[] = [];
  lastId = 0;
  private read = 0;

  constructor(
    readonly id: number,
    private readonly language: string,
    private readonly deliver: (update: object) => void,
  ) {}

  private get from(): object {
    const { id, language } = this;
    return {
      id,
      is_bot: false,
      first_name: "Reader",
      username: `reader${id}`,
      language_code: language,
    };
  }

  /** As the Bot API describes it. */
  described(id: number, text?: string): object {
    return {
      message_id: id,
      date: Math.floor(Date.now() / 1000),
      chat: { id: this.id, type: "private" },
      text,
    };
  }

  /** The first of the bot's messages that this has not yet given. */
  next(): Promise<BotMessage> {
    const index = this.read++;
    return until("a message from the bot", () => this.messages[index], 30_000);
  }

  say(text: string | undefined, repliedTo?: BotMessage): void {
    const reply = repliedTo && { reply_to_message: this.described(repliedTo.id, repliedTo.text) };
    this.deliver({
      message: { ...this.described(++this.lastId, text), from: this.from, ...reply },
    });
  }

  /** Opens a link to the bot and presses Start. Gives the bot's answer. */
  start(url: string): Promise<BotMessage> {
    this.say(`/start ${new URL(url).searchParams.get("start")}`);
    return this.next();
  }

  /** Taps a button, and waits until the bot has answered the tap. */
  tap({ id: messageId, text, buttons }: BotMessage, label: string): Promise<TapAnswer> {
    const button = buttons.find((each) => each.text.startsWith(label));
    if (!button) throw new Error(`No button "${label}" among ${JSON.stringify(buttons)}`);
    const id = `${this.id}-${this.taps.size}`;
    const message = this.described(messageId, text);
    this.taps.set(id, null);
    this.deliver({
      callback_query: {
        id,
        from: this.from,
        message,
        chat_instance: "1",
        data: button.callback_data,
      },
    });
    return until("the answer to a tap", () => this.taps.get(id), 30_000);
  }
}

/** The message's text, once the bot has taken its buttons away. */
export async function settled(message: BotMessage): Promise<string> {
  await until("the buttons to go", () => message.buttons.length === 0);
  return message.text;
}
