import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useState } from "react";
import { api } from "@/client/api/client";
import { useLoad } from "@/client/api/use-load";
import { useSeatKey } from "@/client/kit/drafts";
import { useFromView, useSlots, useTable } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { type Chapter, chaptersOf } from "@/client/kit/story";
import { useWords } from "@/client/kit/words";
import { Button, IconButton } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import { Dialog } from "@/client/ui/dialog";
import { useStored } from "@/client/ui/stored";
import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import type { Evenings } from "@/rules/core/chronicle/evenings";
import { occasionOfReturn } from "./returning";

const Chapters = lazily(async () => (await import("./chapters")).Chapters);

/** Asked again when an evening begins or ends, and when the GM takes something back. */
function useChapters(characterId: string | undefined): Chapter[] {
  const { access } = useTable();
  const words = useWords();
  const stamp = useFromView((view) => {
    const bounds = view.all<Evenings>("evening").map(({ end }) => end?.seq);
    return [characterId, view.all("knowledge").length, ...bounds].join();
  });
  const { data = [] } = useLoad(stamp, async () =>
    characterId ? api.chronicle.previously.query({ ...access, characterId }) : [],
  );
  return chaptersOf(data, "you", words);
}

export function Previously({ character }: { character: CharacterView }): ReactNode {
  const t = useTranslations("case.story");
  const chapters = useChapters(character.id);
  const returning = useFromView(occasionOfReturn) !== undefined;
  const [chosen, setOpen] = useState<boolean>();
  if (chapters.length === 0) return null;
  if (!(chosen ?? returning)) return <Button onClick={() => setOpen(true)}>{t("title")}</Button>;
  return (
    <Panel title={t("title")}>
      <Suspense>
        <Chapters chapters={chapters} />
      </Suspense>
    </Panel>
  );
}

function Offer({ onDone }: { onDone: () => void }): ReactNode {
  const t = useTranslations("case.story");
  const { isDead } = useSlots();
  const own = useFromView((view) =>
    castOf(view.everywhere).filter(({ seatId }) => seatId === view.viewer.seatId),
  );
  const chapters = useChapters((own.find((each) => !isDead?.(each)) ?? own.at(-1))?.id);
  const [open, setOpen] = useState(false);
  if (chapters.length === 0) return null;
  return (
    <div className="mx-auto flex w-full max-w-2xl items-center gap-1 rounded-xl border bg-card py-0.5 pr-0.5 pl-3">
      <p className="min-w-0 flex-1 font-serif text-lg font-bold">{t("title")}</p>
      <Button variant="primary" onClick={() => setOpen(true)}>
        {t("read")}
      </Button>
      <IconButton label={t("skip")} onClick={onDone}>
        <X aria-hidden size={18} />
      </IconButton>
      {open && (
        <Dialog title={t("title")} onClose={onDone}>
          <Suspense>
            <Chapters chapters={chapters} />
          </Suspense>
        </Dialog>
      )}
    </div>
  );
}

export function PreviouslyBanner(): ReactNode {
  const occasion = String(useFromView(occasionOfReturn));
  const [dismissed, dismiss] = useStored(`${useSeatKey()}:previously`);
  return dismissed !== occasion && <Offer onDone={() => dismiss(occasion)} />;
}
