import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { Chip } from "@/client/ui/chip";
import type { Tone } from "@/client/ui/tone";
import type { Row, TableForm } from "@/rules/core/house-rules/forms";
import { fieldChanges, listChanges, NAME_FORM, valueText } from "@/rules/core/house-rules/wording";
import type { RowUse } from "@/rules/core/house-rules/row-uses";
import { RowUsers } from "./row-uses";
import type { Plan } from "./spreadsheet/plan";
import type { Problem } from "./spreadsheet/problem";

const PROBLEMS_SHOWN = 20;

export function Problems({ problems }: { problems: readonly Problem[] }): ReactNode {
  const t = useTranslations("houseRules");
  const localized = useLocalized();

  function sentence({ code, params, row }: Problem): string {
    const values = Object.entries(params).map(([name, value]) => [
      name,
      typeof value === "object" ? localized(value) : value,
    ]);
    const cause = t(`problem.${code}`, Object.fromEntries(values));
    return row === undefined ? cause : t("inRow", { row: String(row), cause });
  }

  return (
    <div role="alert" className="rounded-xl border border-harm/60 p-3 text-sm">
      <p className="font-bold text-harm">{t("cannotImport")}</p>
      <ul className="mt-1 flex flex-col gap-1">
        {problems.slice(0, PROBLEMS_SHOWN).map((problem, index) => (
          <li key={index}>{sentence(problem)}</li>
        ))}
        {problems.length > PROBLEMS_SHOWN && (
          <li className="text-quiet">
            {t("moreProblems", { count: problems.length - PROBLEMS_SHOWN })}
          </li>
        )}
      </ul>
    </div>
  );
}

interface PreviewProps {
  form: TableForm;
  rows: readonly Row[];
  plan: Plan;
  /** The rows that the GM wants gone, and those of them that may go. */
  absent: readonly Row[];
  removed: readonly Row[];
  uses: readonly RowUse[];
}

export function ImportPreview(props: PreviewProps): ReactNode {
  const { form, rows, plan, absent, removed, uses } = props;
  const t = useTranslations("houseRules");
  const localized = useLocalized();
  const forms = { name: NAME_FORM, ...form.columns };
  const missed = (row: Row): RowUse | undefined => uses.find(({ id }) => id === row.id);
  const missedFirst = absent.toSorted((a, b) => Number(!missed(a)) - Number(!missed(b)));
  const counts = {
    added: plan.add.length,
    changed: plan.update.length,
    removed: removed.length,
    unchanged: plan.unchanged,
  };
  return (
    <section aria-label={t("preview")} className="flex flex-col gap-2">
      <p role="status" className="font-bold">
        {t("summary", counts)}
      </p>
      <ul className="divide-y rounded-xl border bg-card text-sm empty:hidden">
        {missedFirst.map((row) => (
          <Change
            key={row.id}
            tone={removed.includes(row) ? "harm" : "plain"}
            what={t(removed.includes(row) ? "willRemove" : "uses.stays")}
            name={localized(row.name)}
            detail={<RowUsers use={missed(row)} />}
          />
        ))}
        {plan.update.map(({ id, name, values }) => {
          const row = rows.find((each) => each.id === id);
          const changes =
            row && listChanges(fieldChanges(forms, row, { ...values, name: name ?? row.name }));
          return (
            row &&
            changes && (
              <Change
                key={id}
                tone="amber"
                what={t("willChange")}
                name={localized(row.name)}
                detail={localized(changes)}
              />
            )
          );
        })}
        {plan.add.map(({ name, values }, index) => {
          const detail = Object.entries(form.columns)
            .filter(([key]) => values[key] !== null && values[key] !== false)
            .map(
              ([key, column]) =>
                `${localized(column.label)}: ${localized(valueText(column, values[key]))}`,
            );
          return (
            <Change
              key={index}
              tone="good"
              what={t("willAdd")}
              name={localized(name)}
              detail={detail.join("; ")}
            />
          );
        })}
      </ul>
      {removed.some(missed) && <p className="text-sm text-quiet">{t("uses.advice")}</p>}
    </section>
  );
}

function Change({
  tone,
  what,
  name,
  detail,
}: {
  tone: Tone;
  what: string;
  name: string;
  detail?: ReactNode;
}): ReactNode {
  return (
    <li className="px-3 py-2">
      <Chip tone={tone}>{what}</Chip> <strong>{name}</strong>{" "}
      {detail && <span className="block text-quiet">{detail}</span>}
    </li>
  );
}
