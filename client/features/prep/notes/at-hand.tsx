import { clsx } from "clsx";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand, useFromView, useSlots, useView } from "@/client/kit/hooks";
import { PlainPage } from "@/client/kit/pages/plain-page";
import { usePageText } from "@/client/kit/pages/texts";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { IconButton } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { Eyebrow } from "@/client/ui/headings";
import { noteOn, notePage } from "@/rules/core/notes/lookup";
import { frontMatterOf } from "@/rules/core/pages/front-matter";
import { withoutLinks } from "@/rules/core/pages/secrets";
import { notesAbout, runningNotes } from "./table-notes";

/** Its opening words, until the whole is wanted and has come. */
function useWords(subject: string, whole: boolean): string {
  const [opening = "", pageId] = useFromView((view) => [
    noteOn(view, subject),
    notePage(view, subject),
  ]);
  const text = usePageText(whole ? pageId : undefined).data?.text;
  return text ? withoutLinks(frontMatterOf(text).body).trim() : opening;
}

function CardWords({ subject, whole }: { subject: string; whole: boolean }): ReactNode {
  return `${useWords(subject, whole)}\n`;
}

function EncounterWords({ subject }: { subject: string }): ReactNode {
  return <PlainPage text={useWords(subject, true)} />;
}

/** On an NPC's card. A tap unfolds a long one. */
export function CardNote({ character }: CharacterProps): ReactNode {
  const subjects = useFromView((view) => notesAbout(view, character));
  const [whole, setWhole] = useState(false);
  return (
    <button
      type="button"
      aria-expanded={whole}
      className="order-last min-h-6 min-w-0 basis-full text-left text-sm text-secret"
      onClick={() => setWhole(!whole)}
    >
      <span className={clsx("whitespace-pre-line", !whole && "line-clamp-3")}>
        {subjects.map((subject) => (
          <CardWords key={subject} subject={subject} whole={whole} />
        ))}
      </span>
    </button>
  );
}

export function EncounterNotes(): ReactNode {
  const t = useTranslations("prep.encounters");
  const { send, busy } = useCommand();
  return runningNotes(useView(), useSlots()).map(({ id, name }) => (
    <Card
      key={id}
      role="group"
      aria-label={name}
      tone="secret"
      className="flex shrink-0 gap-1 py-2 pr-0"
    >
      <div tabIndex={0} className="max-h-32 min-w-0 flex-1 overflow-y-auto text-sm text-secret">
        <Eyebrow as="h3">{name}</Eyebrow>
        <EncounterWords subject={id} />
      </div>
      <IconButton
        label={t("putAway", { name })}
        busy={busy}
        onClick={() => void send({ type: "encounter.end", encounterId: id })}
      >
        <X aria-hidden size={18} />
      </IconButton>
    </Card>
  ));
}
