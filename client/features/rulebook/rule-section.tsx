import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { Marked } from "@/client/kit/rule-tables/origin-mark";
import { RuleGrid } from "@/client/kit/rule-tables/rule-grid";
import { useForms } from "@/client/kit/rule-tables/use-forms";
import { useView } from "@/client/kit/hooks";
import { cardClass } from "@/client/ui/card";
import { Disclosure } from "@/client/ui/disclosure";
import { Heading } from "@/client/ui/headings";
import type { Values } from "@/rules/core/house-rules/forms";
import { settingOrigin } from "@/rules/core/house-rules/origin";
import { valueText } from "@/rules/core/house-rules/wording";
import { settingsOf } from "@/rules/core/rule-tables/lookup";
import type { Rule } from "@/client/kit/rule-tables/book";

function Settings({ rule }: { rule: string }): ReactNode {
  const localized = useLocalized();
  const view = useView();
  const rows = useForms().settings.flatMap((form) => {
    const values: Values = Object(settingsOf(view, form.name));
    return Object.entries(form.fields)
      .filter(([key]) => form.rules[key] === rule)
      .map(([key, field]) => (
        <li
          key={`${form.name}.${key}`}
          className="flex items-baseline justify-between gap-4 py-1.5"
        >
          <span className="text-quiet">{localized(field.label)}</span>{" "}
          <span className="max-w-[55%] shrink-0 text-right">
            <Marked origin={settingOrigin(form, values, key)}>
              {localized(valueText(field, values[key]))}
            </Marked>
          </span>
        </li>
      ));
  });
  return rows.length > 0 && <ul className="-mb-1.5 divide-y border-t text-sm">{rows}</ul>;
}

export function RuleSection({ rule, current }: { rule: Rule; current: boolean }): ReactNode {
  const t = useTranslations("rulebook");
  const localized = useLocalized();
  const { id, title, game, house, example } = rule;
  const tables = useForms().tables.filter((table) => table.rule === id);
  return (
    <section
      id={id}
      aria-label={title}
      tabIndex={-1}
      className={clsx(
        cardClass(current ? "amber" : "plain"),
        "flex scroll-mt-3 flex-col gap-2 outline-none @xl:p-4",
      )}
    >
      <Heading as="h3" size="small">
        <a href={`#${id}`} className="hover:text-amber">
          {title}
        </a>
      </Heading>
      {game && <p>{game}</p>}
      {house && (
        <p className="border-l-2 border-edge pl-3">
          <span className="block text-xs text-amber">{t("house")}</span> {house}
        </p>
      )}
      {example && (
        <p className="rounded-lg bg-raised px-3 py-2 text-sm">
          <span className="block text-xs text-quiet">{t("example")}</span> {example}
        </p>
      )}
      <Settings rule={id} />
      {tables.map(({ name, title: tableTitle }) => (
        <Disclosure
          key={name}
          open={current || undefined}
          summary={t("table", { title: localized(tableTitle) })}
        >
          <RuleGrid name={name} />
        </Disclosure>
      ))}
    </section>
  );
}
