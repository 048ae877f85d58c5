import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DraftNote } from "@/client/kit/draft-note";
import { useDraft } from "@/client/kit/drafts";
import { useCommand } from "@/client/kit/hooks";
import type { EntryProps } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { ErrorText } from "@/client/ui/fields";
import type { Posts } from "@/rules/core/posts/post";
import { WordFields } from "./word-fields";

export function EditDialog({
  entry,
  onClose,
}: EntryProps<Posts> & { onClose: () => void }): ReactNode {
  const t = useTranslations();
  const { text, aside, note } = entry.view;
  const draft = useDraft(`edit:${entry.id}`, { text, aside, note });
  const { send, busy, error } = useCommand({ inline: true });

  async function save(): Promise<void> {
    if (await send({ type: "post.update", entryId: entry.id, ...draft.value }, draft)) onClose();
  }

  return (
    <Dialog wide title={t("posts.edit")} onClose={onClose}>
      <WordFields words={draft.value} onChange={draft.change} busy={!!draft.waiting} />
      <p className="text-xs text-quiet">{t("posts.editHint")}</p>
      <ErrorText>{error}</ErrorText>
      <div className="flex flex-wrap justify-end gap-2">
        <DraftNote draft={draft} />
        <Button variant="primary" busy={busy || !!draft.waiting} onClick={() => void save()}>
          {t("ui.save")}
        </Button>
      </div>
    </Dialog>
  );
}
