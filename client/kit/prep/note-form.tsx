import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTextDraft } from "../drafts";
import { useFromView } from "../hooks";
import { TextArea } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { noteOn } from "@/rules/core/notes/lookup";
import type { EntryView } from "@/rules/core/protocol";
import { CommandForm } from "./command-form";

export function useNote(subject: string): string | undefined {
  return useFromView((view) => noteOn(view, subject));
}

interface NoteFormProps {
  subject: string;
  /** Where the draft is kept, if the subject is new each time. */
  draftKey?: string;
  onClose: () => void;
}

export function NoteForm({ subject, draftKey = subject, onClose }: NoteFormProps): ReactNode {
  const t = useTranslations();
  const draft = useTextDraft(`prep:note:${draftKey}`, useNote(subject) ?? "");
  return (
    <CommandForm
      action={t("ui.save")}
      command={{ type: "note.set", subject, text: draft.text.trim() }}
      draft={draft}
      onSent={onClose}
    >
      <TextArea
        label={t("prep.notes.private")}
        hint={t("prep.notes.hint")}
        rows={10}
        maxLength={LIMITS.post}
        {...draft.field}
      />
    </CommandForm>
  );
}

export function EntryNote({
  entry,
  onClose,
}: {
  entry: EntryView;
  onClose: () => void;
}): ReactNode {
  return <NoteForm subject={`entry:${entry.id}`} onClose={onClose} />;
}
