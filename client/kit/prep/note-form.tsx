import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { TextArea } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { noteOn, notePage } from "@/rules/core/notes/lookup";
import { PAGE_LIMITS } from "@/rules/core/pages/limits";
import type { EntryView } from "@/rules/core/protocol";
import type { AnyCommand } from "@/rules/registry";
import { DraftNote } from "../draft-note";
import { useCommand, useFromView } from "../hooks";
import { type PageDraft, usePageDraft } from "../pages/page-draft";
import { type Fetched, usePageText } from "../pages/texts";
import { WithText } from "../pages/with-text";
import { CommandForm } from "./command-form";

/** Its opening words, if it is a page. */
export function useNote(subject: string): string | undefined {
  return useFromView((view) => noteOn(view, subject));
}

interface NoteDraft {
  fetched: Fetched;
  draft: PageDraft<object>;
  command: AnyCommand;
  maxLength: number;
}

function useNoteDraft(name: string, subject: string): NoteDraft {
  const pageId = useFromView((view) => notePage(view, subject));
  const own = { text: useNote(subject) ?? "", revision: 0 };
  const fetched = usePageText(pageId);
  const draft = usePageDraft(name, {}, (pageId && fetched.data) || own);
  const [text, { revision }] = [draft.text.trim() && draft.text, draft.value];
  return {
    fetched,
    draft,
    command:
      pageId && text
        ? { type: "page.save", pageId, text, revision }
        : { type: "note.set", subject, text, revision },
    maxLength: pageId ? PAGE_LIMITS.characters : LIMITS.post,
  };
}

export function NoteForm({
  subject,
  onClose,
}: {
  subject: string;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations();
  const { fetched, draft, command, maxLength } = useNoteDraft(`prep:note:${subject}`, subject);
  return (
    <WithText of={fetched}>
      {() => (
        <CommandForm
          action={t("ui.save")}
          command={command}
          disabled={Boolean(draft.clash)}
          draft={draft}
          onSent={onClose}
        >
          <TextArea
            label={t("prep.notes.private")}
            hint={t("prep.notes.hint")}
            rows={10}
            maxLength={maxLength}
            {...draft.field}
          />
          {draft.clash}
        </CommandForm>
      )}
    </WithText>
  );
}

/** The GMs' note under a sheet. */
export function SheetNote({ subject }: { subject: string }): ReactNode {
  const t = useTranslations("table.sheet");
  const { fetched, draft, command, maxLength } = useNoteDraft(`note:${subject}`, subject);
  const { send, busy, error } = useCommand({ inline: true });
  return (
    <WithText of={fetched}>
      {() => (
        <div className="flex flex-col gap-2">
          <TextArea label={t("gmNotes")} maxLength={maxLength} {...draft.field} error={error} />
          {draft.clash}
          {draft.changed && !draft.clash && (
            <div className="flex flex-wrap justify-end gap-2">
              <DraftNote draft={draft} />
              <Button busy={busy || !!draft.waiting} onClick={() => void send(command, draft)}>
                {t("saveNotes")}
              </Button>
            </div>
          )}
        </div>
      )}
    </WithText>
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
