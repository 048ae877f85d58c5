import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ConfirmButton } from "@/client/kit/confirm-button";
import { useDraft } from "@/client/kit/drafts";
import { CommandForm } from "@/client/kit/prep/command-form";
import { Dialog } from "@/client/ui/dialog";
import { TextArea, TextField } from "@/client/ui/fields";
import type { ClueView } from "@/rules/core/knowledge/clue";
import { LIMITS } from "@/rules/core/limits";

/** For a clue that is made up at the table. One that is on a page is edited there. */
export function ClueForm({ clue, onClose }: { clue?: ClueView; onClose: () => void }): ReactNode {
  const t = useTranslations();
  const draft = useDraft(`clue:${clue?.id ?? "new"}`, {
    title: clue?.title ?? "",
    text: clue?.text ?? "",
    leads: clue?.prep?.leads.join("\n") ?? "",
  });
  const { title, text, leads } = draft.value;
  const places = leads.split("\n").filter((line) => line.trim() !== "");
  return (
    <Dialog title={t(clue ? "case.gm.editClue" : "case.gm.newClue")} onClose={onClose}>
      <CommandForm
        action={t("ui.save")}
        command={{ type: "clue.save", clueId: clue?.id, title, text, leads: places }}
        draft={draft}
        onSent={onClose}
      >
        <TextField
          label={t("case.gm.clueTitle")}
          required
          maxLength={LIMITS.line}
          value={title}
          onChange={(title) => draft.change({ title })}
        />
        <TextArea
          label={t("case.gm.clueText")}
          maxLength={LIMITS.post}
          value={text}
          onChange={(text) => draft.change({ text })}
        />
        <TextArea
          label={t("case.gm.clueLeads")}
          hint={t("case.gm.clueLeadsHint")}
          rows={2}
          value={leads}
          onChange={(leads) => draft.change({ leads })}
        />
      </CommandForm>
      {clue && (
        <ConfirmButton
          label={t("prep.delete")}
          question={t("prep.deleteTitle", { name: clue.title })}
          command={{ type: "clue.remove", clueId: clue.id }}
        >
          {t("case.gm.removeHint")}
        </ConfirmButton>
      )}
    </Dialog>
  );
}
