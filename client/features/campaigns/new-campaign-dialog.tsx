import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import { useLocalized } from "@/client/i18n/hooks";
import { ChoiceGrid } from "@/client/ui/choices";
import { Dialog } from "@/client/ui/dialog";
import { NameField } from "@/client/kit/site/credential-fields";
import { Form, type FieldReader } from "@/client/kit/site/form";
import type { RulesetChoice } from "@/client/api/outputs";

export function NewCampaignDialog({
  rulesets,
  onClose,
}: {
  rulesets: RulesetChoice[];
  onClose: () => void;
}): ReactNode {
  const t = useTranslations("people");
  const localized = useLocalized();
  const router = useRouter();
  const [ruleset, setRuleset] = useState(rulesets[0]?.id);

  async function create(field: FieldReader): Promise<void> {
    if (!ruleset) return;
    const { id } = await api.campaign.create.mutate({ name: field("name"), ruleset });
    router.push(`/c/${id}`);
  }

  return (
    <Dialog title={t("home.create")} onClose={onClose}>
      <Form action={t("home.createAction")} onSubmit={create} leaves>
        <NameField label={t("home.campaignName")} autoFocus />
        <ChoiceGrid
          label={t("home.game")}
          columns={1}
          value={ruleset}
          onChange={setRuleset}
          options={rulesets.map(({ id, name }) => ({
            value: id,
            title: localized(name),
            detail: t("home.gameText", { id }),
          }))}
        />
      </Form>
    </Dialog>
  );
}
