import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { TextArea } from "@/client/ui/fields";
import { noteId } from "@/rules/core/notes/note-id";
import type { Notes } from "@/rules/core/notes/topic";
import { DraftNote } from "../draft-note";
import { useTextDraft } from "../drafts";
import { useCommand, useFromView } from "../hooks";

/** A player's note, on their sheet and in their case file. */
export function OwnNote({ subject }: { subject: string }): ReactNode {
  const t = useTranslations();
  const saved = useFromView(
    (view) => view.find<Notes>("note", noteId(view.viewer, subject))?.text ?? "",
  );
  const draft = useTextDraft(`note:${subject}`, saved);
  const { send, busy, error } = useCommand({ inline: true });
  const save = (): void => void send({ type: "note.set", subject, text: draft.text }, draft);
  return (
    <div className="flex flex-col gap-2">
      <TextArea label={t("table.sheet.notes")} {...draft.field} error={error} />
      {draft.changed && (
        <div className="flex flex-wrap justify-end gap-2">
          <DraftNote draft={draft} />
          <Button busy={busy || !!draft.waiting} onClick={save}>
            {t("table.sheet.saveNotes")}
          </Button>
        </div>
      )}
    </div>
  );
}
