import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { CharacterAvatar } from "@/client/kit/characters/character-avatar";
import { useFromView } from "@/client/kit/hooks";
import { HandoutDialog } from "@/client/kit/pages/handout-dialog";
import { Button } from "@/client/ui/button";
import { cardClass } from "@/client/ui/card";
import { Chip } from "@/client/ui/chip";
import type { Characters, CharacterView } from "@/rules/core/characters/character";
import type { Known } from "@/rules/core/knowledge/lookup";
import type { Handouts } from "@/rules/core/prep/handouts";
import { Tell } from "./tell";

/** A paper that was shown to the seat, before its character came, has no more than its words. */
export type Filed = Pick<Known, "sort" | "thingId" | "title" | "text"> & Partial<Known>;

function useProvenance({ sort, where, heard, told = {}, characterId }: Filed): string {
  const t = useTranslations("case");
  const list = new Intl.ListFormat(useLocale());
  const listeners = Object.values(told);
  const from = heard && { name: heard.by?.name ?? t("someone"), count: heard.with.length };
  return [
    from && t("from", { ...from, names: list.format(heard.with.map(({ name }) => name)) }),
    !heard && sort !== "place" && where,
    characterId === null && t("common"),
    listeners.length > 0 && t("toldTo", { names: list.format(listeners) }),
    listeners.length === 0 &&
      characterId &&
      !heard &&
      sort !== "person" &&
      sort !== "place" &&
      t("untold"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function KnownCard({
  known,
  character,
}: {
  known: Filed;
  character: CharacterView | undefined;
}): ReactNode {
  const t = useTranslations("prep.handouts");
  const localized = useLocalized();
  const { sort, thingId } = known;
  const [title, text] = [localized(known.title), localized(known.text)];
  const handout = useFromView((view) => view.find<Handouts>("handout", thingId));
  const person = useFromView((view) => view.find<Characters>("character", thingId));
  const provenance = useProvenance(known);
  const [open, setOpen] = useState(false);
  return (
    <li
      aria-label={title}
      className={`${cardClass()} flex flex-wrap items-center justify-end gap-x-2 gap-y-1.5`}
    >
      {sort === "person" && (
        <CharacterAvatar
          character={{ name: title, colour: 0, npc: true, portrait: person?.portrait }}
        />
      )}
      <div className="min-w-0 grow basis-32">
        <p className="font-bold">
          {title} {handout?.unread && <Chip tone="amber">{t("unread")}</Chip>}
        </p>
        {text && <p className="text-sm whitespace-pre-line">{text}</p>}
        <p className="text-xs text-quiet empty:hidden">{provenance}</p>
      </div>
      {handout && (
        <Button
          aria-label={`${t("open")}: ${title}`}
          className="text-sm"
          onClick={() => setOpen(true)}
        >
          {t("open")}
        </Button>
      )}
      {character && <Tell teller={character} thingId={thingId} title={title} />}
      {open && handout && <HandoutDialog handout={handout} onClose={() => setOpen(false)} />}
    </li>
  );
}
