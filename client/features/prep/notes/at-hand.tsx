import { clsx } from "clsx";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand, useFromView, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { IconButton } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { Eyebrow } from "@/client/ui/headings";
import { Markdown } from "@/client/ui/markdown";
import { notesAbout, runningNotes } from "./table-notes";

/** On an NPC's card. A tap unfolds a long one. */
export function CardNote({ character }: CharacterProps): ReactNode {
  const text = useFromView((view) => notesAbout(view, character).join("\n"));
  const [whole, setWhole] = useState(false);
  return (
    <button
      type="button"
      aria-expanded={whole}
      className="order-last min-h-6 min-w-0 basis-full text-left text-sm text-secret"
      onClick={() => setWhole(!whole)}
    >
      <span className={clsx("whitespace-pre-line", !whole && "line-clamp-3")}>{text}</span>
    </button>
  );
}

export function EncounterNotes(): ReactNode {
  const t = useTranslations("prep.encounters");
  const { send, busy } = useCommand();
  return runningNotes(useView()).map(({ id, name, text }) => (
    <Card
      key={id}
      role="group"
      aria-label={name}
      tone="secret"
      className="flex shrink-0 gap-1 py-2 pr-0"
    >
      <div tabIndex={0} className="max-h-32 min-w-0 flex-1 overflow-y-auto text-sm text-secret">
        <Eyebrow as="h3">{name}</Eyebrow>
        <Markdown text={text} />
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
