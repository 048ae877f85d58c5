import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/client/kit/hooks";
import type { EntryProps } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { ErrorText } from "@/client/ui/fields";
import type { Posts } from "@/rules/core/posts/post";
import { useWordsDraft, WordFields } from "./word-fields";

export function EditDialog({
  entry,
  onClose,
}: EntryProps<Posts> & { onClose: () => void }): ReactNode {
  const t = useTranslations();
  const draft = useWordsDraft(`edit:${entry.id}`, entry.view);
  const { send, busy, error } = useCommand({ inline: true });

  function discard(): void {
    draft.discard();
    onClose();
  }

  async function save(): Promise<void> {
    if (await send({ type: "post.update", entryId: entry.id, ...draft.words })) discard();
  }

  return (
    <Dialog wide title={t("posts.edit")} onClose={onClose}>
      <WordFields draft={draft} busy={busy} />
      <p className="text-xs text-quiet">{t("posts.editHint")}</p>
      <ErrorText>{error}</ErrorText>
      <div className="flex justify-end gap-2">
        <Button onClick={discard}>{t("posts.discard")}</Button>
        <Button variant="primary" busy={busy} onClick={() => void save()}>
          {t("ui.save")}
        </Button>
      </div>
    </Dialog>
  );
}
