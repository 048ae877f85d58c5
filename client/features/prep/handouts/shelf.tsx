import { ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useImageUrl } from "@/client/kit/characters/character-avatar";
import { useFromView } from "@/client/kit/hooks";
import type { EntryProps } from "@/client/kit/slots/slots";
import { Panel } from "@/client/ui/card";
import { Chip } from "@/client/ui/chip";
import { OptionCard } from "@/client/ui/option";
import type { HandoutEntries, Handouts, HandoutView } from "@/rules/core/prep/handouts";
import { HandoutDialog } from "@/client/kit/pages/handout-dialog";

/** The newest first. */
export function useHandouts(): HandoutView[] {
  return useFromView((view) =>
    view.all<Handouts>("handout").toSorted((a, b) => b.at - a.at || (a.title < b.title ? -1 : 1)),
  );
}

export function HandoutThumb({ handout }: { handout: HandoutView }): ReactNode {
  const imageId = handout.imageId ?? handout.pictureIds[0];
  const imageUrl = useImageUrl();
  return (
    <span className="flex size-12 shrink-0 items-center justify-center overflow-hidden rounded-lg bg-raised text-quiet">
      {imageId ? (
        <img
          src={imageUrl(imageId, "thumb")}
          alt=""
          loading="lazy"
          className="size-full object-cover"
        />
      ) : (
        <ScrollText aria-hidden size={22} />
      )}
    </span>
  );
}

function HandoutButton({ handout }: { handout: HandoutView }): ReactNode {
  const t = useTranslations("prep.handouts");
  const [open, setOpen] = useState(false);
  return (
    <>
      <OptionCard
        title={handout.title}
        leading={<HandoutThumb handout={handout} />}
        trailing={handout.unread && <Chip tone="amber">{t("unread")}</Chip>}
        onClick={() => setOpen(true)}
      />
      {open && <HandoutDialog handout={handout} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Where spectators, who have no case file, find again what they were shown. */
export function HandoutShelf(): ReactNode {
  const t = useTranslations("prep.tabs");
  return (
    <Panel title={t("handouts")}>
      {useHandouts().map((handout) => (
        <HandoutButton key={handout.id} handout={handout} />
      ))}
    </Panel>
  );
}

export function HandoutEntry({ entry: { view: shown } }: EntryProps<HandoutEntries>): ReactNode {
  const t = useTranslations("prep.handouts");
  const handout = useFromView((view) => view.find<Handouts>("handout", shown.handoutId));
  return (
    <>
      <p className="text-quiet">
        {handout ? t("showing") : t("takenBack", { title: shown.title })}
      </p>
      {handout && <HandoutButton handout={handout} />}
    </>
  );
}
