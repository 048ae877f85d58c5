import { useTranslations } from "next-intl";
import { Suspense, type ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { Chip } from "@/client/ui/chip";
import { Heading } from "@/client/ui/headings";
import type { TableForm } from "@/rules/core/house-rules/forms";
import { Grid } from "@/client/kit/rule-tables/rule-grid";
import { RuleLink } from "./rule-link";

const TableEditor = lazily(async () => (await import("./table-editor")).TableEditor);

export function TableSection({
  form,
  editable,
}: {
  form: TableForm;
  editable: boolean;
}): ReactNode {
  const t = useTranslations("houseRules");
  const localized = useLocalized();
  return (
    <>
      <div className="flex items-center gap-2">
        <Heading>{localized(form.title)}</Heading>
        {form.secret && (
          <Chip tone="secret" className="shrink-0">
            {t("secret")}
          </Chip>
        )}
        <RuleLink rule={form.rule} name={localized(form.title)} />
      </div>
      <Suspense fallback={<Grid form={form} />}>
        {editable ? <TableEditor form={form} /> : <Grid form={form} />}
      </Suspense>
    </>
  );
}
