import type { InlineKeyboardMarkup, LinkPreviewOptions, MessageEntity } from "grammy/types";
import { type Choice, clip, codeOf } from "../letter";

const LENGTHS = { message: 4_096, title: 300, label: 64 };
const MOST_BUTTONS = 20;

/** No parse mode is ever set, so nothing that a player wrote can be taken for markup. */
export interface PlainText {
  text: string;
  entities: MessageEntity[];
  link_preview_options: LinkPreviewOptions;
}

/** A bold title, then lines. The lines give way, so that the `ending` always fits. */
export function plainText(
  title: string,
  lines: readonly string[],
  ending: readonly string[],
): PlainText {
  const head = clip(title.trim(), LENGTHS.title);
  const foot = clip(ending.join("\n"), LENGTHS.message / 2);
  const body = clip([head, ...lines].join("\n"), LENGTHS.message - foot.length - 2);
  return {
    text: [body, foot].filter(Boolean).join("\n\n"),
    entities: [{ type: "bold", offset: 0, length: head.length }],
    link_preview_options: { is_disabled: true },
  };
}

/** A button's data holds 64 bytes: here, a notice's id of 36 and a code of 22. */
export function keyboardOf(noticeId: string, choices: readonly Choice[]): InlineKeyboardMarkup {
  return {
    inline_keyboard: choices
      .slice(0, MOST_BUTTONS)
      .map((choice) => [
        { text: clip(choice.label, LENGTHS.label), callback_data: `${noticeId}:${codeOf(choice)}` },
      ]),
  };
}

export function buttonOf(data: string | undefined): { noticeId: string; code: string } {
  const [, noticeId = "", code = ""] = /^([\w-]+):([\w-]+)$/.exec(data ?? "") ?? [];
  return { noticeId, code };
}
