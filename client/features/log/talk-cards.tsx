import { clsx } from "clsx";
import type { ReactNode } from "react";
import { usePhrase } from "@/client/i18n/hooks";
import type { ChatEntries } from "@/rules/core/chat/topic";
import type { Notices, Tone } from "@/rules/core/entries/notice";
import { entryCard, type EntryProps } from "@/client/kit/slots/slots";
import { Speaker, Whisper } from "./speaker";

/** Typed words never get a roll's frame or drawn dice, so they cannot pass for one. */
function Chat({ entry }: EntryProps<ChatEntries>): ReactNode {
  const { author, to, text } = entry.view;
  return (
    <div className="overflow-hidden">
      <Whisper to={to} />
      <Speaker author={author} at={entry.at} />
      <p className="whitespace-pre-wrap">{text.trim().replace(/\n\s*\n/g, "\n\n")}</p>
    </div>
  );
}

export const chatCard = entryCard<ChatEntries>({
  kind: "chat",
  group: "talk",
  bare: true,
  Card: Chat,
});

const NOTICE_TONES: Record<Tone, string> = {
  plain: "text-quiet",
  divider:
    "flex items-center gap-2 text-center text-xs text-quiet before:min-w-4 before:flex-1 before:border-t after:min-w-4 after:flex-1 after:border-t",
  good: "text-good",
  harm: "text-harm",
  ruling: "text-amber",
};

function Notice({ entry }: EntryProps<Notices>): ReactNode {
  const phrase = usePhrase();
  return (
    <p className={clsx("text-sm", NOTICE_TONES[entry.view.tone])}>{phrase(entry.view.phrase)}</p>
  );
}

export const noticeCard = entryCard<Notices>({
  kind: "notice",
  group: "event",
  bare: true,
  Card: Notice,
  recap: (shown, words) =>
    shown.tone === "harm" || shown.tone === "good" ? words.phrase(shown.phrase) : null,
});
