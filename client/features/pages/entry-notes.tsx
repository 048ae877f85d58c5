import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useFromView } from "@/client/kit/hooks";
import { NoteForm } from "@/client/kit/prep/note-form";
import { Dialog } from "@/client/ui/dialog";
import { Disclosure } from "@/client/ui/disclosure";
import { OptionCard } from "@/client/ui/option";
import type { Notes } from "@/rules/core/notes/topic";

/** The GMs' notes on the log are not pages, as they belong to play and not to the scenario. */
export function EntryNotes(): ReactNode {
  const t = useTranslations("prep.notes");
  const [open, setOpen] = useState<string>();
  const close = (): void => setOpen(undefined);
  const notes = useFromView((view) =>
    view.all<Notes>("note").filter(({ seatId, pageId }) => seatId === null && !pageId),
  );
  if (notes.length === 0) return null;
  return (
    <Disclosure summary={t("onEntries", { count: notes.length })}>
      {notes.map(({ id, subject, text }) => (
        <OptionCard
          key={id}
          title={
            <span className="line-clamp-4 font-normal whitespace-pre-line text-secret">{text}</span>
          }
          onClick={() => setOpen(subject)}
        />
      ))}
      {open && (
        <Dialog title={t("private")} onClose={close}>
          <NoteForm subject={open} onClose={close} />
        </Dialog>
      )}
    </Disclosure>
  );
}
