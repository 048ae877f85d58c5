import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTextDraft } from "@/client/kit/drafts";
import { CommandForm } from "@/client/kit/prep/command-form";
import { TextArea } from "@/client/ui/fields";
import type { Jotting } from "@/rules/core/knowledge/notebook";
import { LIMITS } from "@/rules/core/limits";

export function JottingForm({
  jotting,
  onSent,
}: {
  jotting?: Jotting;
  onSent?: () => void;
}): ReactNode {
  const t = useTranslations();
  const draft = useTextDraft(`jotting:${jotting?.id ?? "new"}`, jotting?.text);
  return (
    <CommandForm
      action={t(jotting ? "ui.save" : "case.notebook.add")}
      command={{ type: "notebook.write", jottingId: jotting?.id, text: draft.text }}
      disabled={draft.text.trim() === ""}
      draft={draft}
      onSent={() => onSent?.()}
    >
      <TextArea
        label={t("case.notebook.field")}
        rows={jotting ? 6 : 2}
        maxLength={LIMITS.jotting}
        {...draft.field}
      />
    </CommandForm>
  );
}
