import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { Button } from "@/client/ui/button";
import { SelectField } from "@/client/ui/fields";
import type { Row, TableForm } from "@/rules/core/house-rules/forms";
import { columnId, columnsOf } from "./spreadsheet/columns";
import { SKIP } from "./spreadsheet/grid";
import { isSkipped, NEW_ROW, type Match } from "./spreadsheet/matching";
import type { Plan } from "./spreadsheet/plan";

const ROWS_AT_ONCE = 40;
const LONGEST_LABEL = 60;

interface MatchingProps {
  form: TableForm;
  rows: readonly Row[];
  plan: Plan;
  onChoose: (mark: string, choice: string) => void;
}

function nameOf({ names, id, line }: Match): string {
  return names[0] ?? id ?? line.cells.find(Boolean) ?? "";
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-bold">{title}</legend>
      <div className="grid grid-cols-2 items-start gap-2 @2xl:grid-cols-4 [&_label]:truncate">
        {children}
      </div>
    </fieldset>
  );
}

/** What each column and each row of the spreadsheet is taken for, for the GM to correct. */
export function ImportMatching({ form, rows, plan, onChoose }: MatchingProps): ReactNode {
  const t = useTranslations("houseRules.match");
  const localized = useLocalized();
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const skip = { value: SKIP, title: t("skip") };
  const columns = columnsOf(form).map((column) => ({
    value: columnId(column),
    title: localized(column.heading),
  }));
  const targets = [
    { value: NEW_ROW, title: t("new"), disabled: form.required === "all" },
    skip,
    ...rows.map(({ id, name }) => ({ value: id, title: localized(name) })),
  ];
  const guess = <span className="text-amber">{t("guess")}</span>;

  return (
    <>
      <Group title={t("columns")}>
        {plan.headings.map(({ mark, text, column, guessed }) => (
          <SelectField
            key={mark}
            label={t("column", { heading: text.slice(0, LONGEST_LABEL) })}
            hint={guessed && guess}
            value={column ? columnId(column) : SKIP}
            options={[skip, ...columns]}
            onChange={(choice) => onChoose(mark, choice)}
          />
        ))}
      </Group>
      {plan.matches.length > 0 && (
        <Group title={t("rows")}>
          {plan.matches.slice(0, shown).map((match) => (
            <SelectField
              key={match.mark}
              className="@max-sm:col-span-2"
              label={t("row", {
                row: String(match.line.row),
                name: nameOf(match).slice(0, LONGEST_LABEL),
              })}
              hint={["guessed", "title"].includes(match.how) && guess}
              value={isSkipped(match) ? SKIP : (match.rows[0]?.id ?? NEW_ROW)}
              options={targets}
              onChange={(choice) => onChoose(match.mark, choice)}
            />
          ))}
        </Group>
      )}
      {plan.matches.length > shown && (
        <Button onClick={() => setShown(shown + ROWS_AT_ONCE)}>{t("more")}</Button>
      )}
    </>
  );
}
