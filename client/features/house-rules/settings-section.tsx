import { Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { Suspense, useState, type ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import { Heading } from "@/client/ui/headings";
import type { SettingsForm, Values } from "@/rules/core/house-rules/forms";
import { settingOrigin } from "@/rules/core/house-rules/origin";
import { valueText } from "@/rules/core/house-rules/wording";
import { settingsOf } from "@/rules/core/rule-tables/lookup";
import { Marked, OriginLegend } from "@/client/kit/rule-tables/origin-mark";
import { RuleLink } from "./rule-link";
import { useForms } from "@/client/kit/rule-tables/use-forms";

const SettingsDialog = lazily(async () => (await import("./settings-dialog")).SettingsDialog);

export function SettingsSection({ editable }: { editable: boolean }): ReactNode {
  const t = useTranslations("houseRules");
  return (
    <>
      <Heading>{t("settings")}</Heading>
      <p className="text-sm text-quiet">{t("settingsAbout")}</p>
      <OriginLegend />
      {useForms().settings.map((form) => (
        <Group key={form.name} form={form} editable={editable} />
      ))}
    </>
  );
}

function Group({ form, editable }: { form: SettingsForm; editable: boolean }): ReactNode {
  const t = useTranslations("houseRules");
  const ui = useTranslations("ui");
  const localized = useLocalized();
  const values: Values = Object(settingsOf(useView(), form.name));
  const [open, setOpen] = useState(false);
  const edit = editable && (
    <Button className="text-sm text-text" onClick={() => setOpen(true)}>
      <Pencil aria-hidden size={16} /> {ui("edit")}
    </Button>
  );
  return (
    <Panel title={localized(form.title)} aside={edit} className="max-w-3xl">
      <ul className="divide-y border-t">
        {Object.entries(form.fields).map(([key, field]) => {
          const origin = settingOrigin(form, values, key);
          const rule = form.rules[key];
          return (
            <li key={key} className="flex min-h-11 items-center gap-2">
              <div className="flex min-w-0 flex-1 items-center justify-between gap-x-4 py-2">
                <span className="text-quiet">{localized(field.label)}</span>{" "}
                <span className="max-w-[65%] shrink-0 text-right">
                  {" "}
                  {origin === "changed" && (
                    <span className="block text-xs text-quiet @md:mr-2 @md:inline">
                      {t("default", { value: localized(valueText(field, form.defaults[key])) })}
                    </span>
                  )}{" "}
                  <Marked origin={origin}>{localized(valueText(field, values[key]))}</Marked>
                </span>
              </div>
              {rule && <RuleLink rule={rule} name={localized(field.label)} />}
            </li>
          );
        })}
      </ul>
      <Suspense>
        {open && <SettingsDialog form={form} values={values} onClose={() => setOpen(false)} />}
      </Suspense>
    </Panel>
  );
}
