import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { DraftNote } from "@/client/kit/draft-note";
import { useDraft } from "@/client/kit/drafts";
import { useCommand } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { ErrorText } from "@/client/ui/fields";
import type { SettingsForm, Values } from "@/rules/core/house-rules/forms";
import { sameJson } from "@/rules/core/json";
import type { AnyCommand } from "@/rules/registry";
import { ValueField } from "./value-field";

interface SettingsDialogProps {
  form: SettingsForm;
  values: Values;
  onClose: () => void;
}

export function SettingsDialog({ form, values, onClose }: SettingsDialogProps): ReactNode {
  const t = useTranslations("houseRules");
  const ui = useTranslations("ui");
  const localized = useLocalized();
  const { send, busy, error } = useCommand({ inline: true });
  // Only what was touched, so another GM's edit of another setting stays.
  const draft = useDraft<Values>(`settings:${form.name}`, {});
  const edits = draft.value;
  const shown = { ...values, ...edits };
  const { name } = form;

  async function finish(command: AnyCommand): Promise<void> {
    if (await send(command, draft)) onClose();
  }

  return (
    <Dialog title={localized(form.title)} onClose={onClose}>
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          void finish({ type: "settings.update", name, values: edits });
        }}
      >
        {Object.entries(form.fields).map(([key, field]) => (
          <ValueField
            key={key}
            form={field}
            value={shown[key]}
            onChange={(value) => draft.change({ [key]: value })}
          />
        ))}
        <ErrorText>{error}</ErrorText>
        <div className="flex flex-wrap gap-2">
          {!sameJson(values, form.defaults) && (
            <Button
              formNoValidate
              busy={busy}
              onClick={() => finish({ type: "settings.reset", name })}
            >
              {t("reset")}
            </Button>
          )}
          <Button type="submit" variant="primary" className="ml-auto" busy={busy}>
            {ui("save")}
          </Button>
        </div>
        <DraftNote draft={draft} />
      </form>
    </Dialog>
  );
}
