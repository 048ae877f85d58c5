import { clsx } from "clsx";
import { Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { IconButton } from "@/client/ui/button";
import { useWide } from "@/client/ui/device";
import type { Row, TableForm } from "@/rules/core/house-rules/forms";
import { cellOrigin } from "@/rules/core/house-rules/origin";
import { NAME_FORM, valueText } from "@/rules/core/house-rules/wording";
import type { FieldForm } from "@/rules/core/rule-tables/fields";
import { Marked, OriginLegend } from "./origin-mark";
import { useForms, useRows } from "./use-forms";

/** Roughly, in columns of one number. Past the room that there is, rows are drawn as cards. */
const WIDTHS = { integer: 1, flag: 1, choice: 1.3, integers: 2, words: 3 };
const ROOM = { desk: 10, phone: 2 };

interface GridProps {
  form: TableForm;
  onEdit?: (row: Row) => void;
}

/** A table to read, by its name. It is nothing to a reader who may not see that table. */
export function RuleGrid({ name }: { name: string }): ReactNode {
  const form = useForms().tables.find((table) => table.name === name);
  return form && <Grid form={form} />;
}

export function Grid(props: GridProps): ReactNode {
  const width = Object.values(props.form.columns).reduce((sum, { type }) => sum + WIDTHS[type], 0);
  const room = useWide() ? ROOM.desk : ROOM.phone;
  return (
    <div className="flex min-w-0 flex-col gap-2">
      {width <= room ? <Columns {...props} /> : <Cards {...props} />}
      <OriginLegend />
    </div>
  );
}

function Columns({ form, onEdit }: GridProps): ReactNode {
  const localized = useLocalized();
  const rows = useRows(form);
  return (
    <div
      role="region"
      aria-label={localized(form.title)}
      tabIndex={0}
      className="relative overflow-x-auto rounded-xl border bg-card"
    >
      <table className="w-full text-left text-sm">
        <thead className="text-xs text-quiet">
          <tr>
            {[NAME_FORM, ...Object.values(form.columns)].map(({ label }, index) => (
              <th key={index} scope="col" className="px-3 py-2 align-bottom font-normal">
                {localized(label)}
              </th>
            ))}
            {onEdit && <td />}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} className="border-t">
              <th scope="row" className="px-3 py-2 font-normal">
                <Value form={form} row={row} field={["name", NAME_FORM]} />
              </th>
              {Object.entries(form.columns).map((field) => (
                <td key={field[0]} className="px-3 py-2">
                  <Value form={form} row={row} field={field} />
                </td>
              ))}
              {onEdit && (
                <td className="w-11 p-0">
                  <EditButton row={row} onEdit={onEdit} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Cards({ form, onEdit }: GridProps): ReactNode {
  const localized = useLocalized();
  return (
    <ul aria-label={localized(form.title)} className="divide-y rounded-xl border bg-card">
      {useRows(form).map((row) => (
        <li key={row.id} className="flex items-start">
          <div className="min-w-0 flex-1 px-3 py-2.5">
            <p className="font-serif text-lg">
              <Value form={form} row={row} field={["name", NAME_FORM]} />
            </p>
            <dl className="mt-1 flex flex-wrap gap-x-5 gap-y-1 text-sm">
              {Object.entries(form.columns)
                .filter(([key]) => !isBlank(form, row, key))
                .map(([key, column]) => (
                  <div key={key} className={clsx("min-w-0", column.type === "words" && "w-full")}>
                    <dt className="text-xs text-quiet">{localized(column.label)}</dt>
                    <dd>
                      <Value form={form} row={row} field={[key, column]} />
                    </dd>
                  </div>
                ))}
            </dl>
          </div>
          {onEdit && <EditButton row={row} onEdit={onEdit} />}
        </li>
      ))}
    </ul>
  );
}

/** Empty, and not because the GM emptied it. */
function isBlank(form: TableForm, row: Row, key: string): boolean {
  const initial = form.defaults.find(({ id }) => id === row.id) ?? row;
  return [row[key], initial[key]].every((value) => value === null || value === false);
}

function Value({
  form,
  row,
  field,
}: {
  form: TableForm;
  row: Row;
  field: [string, FieldForm];
}): ReactNode {
  const [key, column] = field;
  const text = useLocalized()(valueText(column, row[key]));
  if (isBlank(form, row, key)) return <span className="text-quiet">{text}</span>;
  return <Marked origin={cellOrigin(form, row, key)}>{text}</Marked>;
}

function EditButton({ row, onEdit }: { row: Row; onEdit: (row: Row) => void }): ReactNode {
  const t = useTranslations("houseRules");
  const name = useLocalized()(row.name);
  return (
    <IconButton label={t("editRow", { name })} onClick={() => onEdit(row)}>
      <Pencil aria-hidden size={16} />
    </IconButton>
  );
}
