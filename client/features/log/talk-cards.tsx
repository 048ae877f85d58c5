import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { usePhrase } from "@/client/i18n/hooks";
import { CharacterAvatar } from "@/client/kit/characters/character-avatar";
import { useFromView } from "@/client/kit/hooks";
import { cardClass } from "@/client/ui/card";
import { LocalTime } from "@/client/ui/local-time";
import type { Characters } from "@/rules/core/characters/character";
import type { ChatEntries } from "@/rules/core/chat/topic";
import type { Notices, Tone } from "@/rules/core/entries/notice";
import { entryCard, type EntryProps } from "@/client/kit/slots/slots";
import { Author, Whisper } from "./speaker";

/** A player's words never get a roll's frame or drawn dice, so they cannot pass for one. */
function Chat({ entry }: EntryProps<ChatEntries>): ReactNode {
  const t = useTranslations();
  const { author, to, text, voice, speaker } = entry.view;
  const portrait = useFromView(
    (view) => view.find<Characters>("character", speaker?.id ?? "")?.portrait,
  );
  const inStory = voice === "narrator" || voice === "character";
  const name = speaker?.name ?? t("table.someone");
  return (
    <div
      className={clsx(
        "flex gap-2.5 overflow-hidden",
        voice === "narrator" && !entry.secret && [cardClass("plain"), "-mx-3"],
      )}
    >
      {voice === "character" && (
        <CharacterAvatar
          character={speaker ? { ...speaker, portrait } : { name: "?", colour: 0, npc: true }}
        />
      )}
      <div className="min-w-0 flex-1">
        <Whisper to={to} />
        <p className="flex flex-wrap items-baseline gap-x-1.5 text-xs text-quiet">
          {voice === "narrator" && <span>{t("speech.narration")}</span>}
          {voice === "character" && (
            <strong className="min-w-0 text-base text-text">
              <bdi>{name}</bdi>
            </strong>
          )}
          {voice === "character" && !author.gm && author.name !== name && <bdi>{author.name}</bdi>}
          {!inStory && <Author author={author} />}
          {voice === "self" && <span>{t("speech.aside")}</span>}
          <LocalTime at={entry.at} />
        </p>
        <p
          className={clsx(
            "whitespace-pre-wrap",
            inStory && "font-serif text-[1.0625rem] leading-6",
          )}
        >
          {text.trim().replace(/\n\s*\n/g, "\n\n")}
        </p>
      </div>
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
});
