import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { api } from "@/client/api/client";
import { useLoad, type Loaded } from "@/client/api/use-load";
import { useLocalized } from "@/client/i18n/hooks";
import { useCampaign } from "@/client/kit/hooks";
import type { TableForm } from "@/rules/core/house-rules/forms";
import type { RowUse } from "@/rules/core/house-rules/row-uses";

export function useRowUses({ name: table }: TableForm): Loaded<RowUse[]> {
  const { id: campaignId } = useCampaign();
  return useLoad(table, () => api.rules.uses.query({ campaignId, table }));
}

/** Who has a row, or who would lose it. */
export function RowUsers({ use }: { use: RowUse | undefined }): ReactNode {
  const t = useTranslations("houseRules.uses");
  const localized = useLocalized();
  if (!use) return null;
  const { holders, templates, encounters } = use;
  return (
    <span className="block text-sm text-amber">
      {holders.length > 0
        ? t("held", { names: holders.join(", ") })
        : t("templates", { names: templates.map(localized).join(", ") })}{" "}
      {holders.length === 0 &&
        encounters.length > 0 &&
        t("encounters", { names: encounters.join(", ") })}
    </span>
  );
}
