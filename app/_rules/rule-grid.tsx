import { clsx } from "clsx";
import { Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/app/_i18n/hooks";
import { IconButton } from "@/app/_ui/button";
import type { Row, TableForm } from "@/rules/core/house-rules/forms";
import { cellOrigin } from "@/rules/core/house-rules/origin";
import { NAME_FORM, valueText } from "@/rules/core/house-rules/wording";
import { Marked, OriginLegend } from "./origin-mark";
import { useForms, useRows } from "./use-forms";

/** A table to read, by its name. It is nothing to a reader who may not see that table. */
export function RuleGrid({ name }: { name: string }): ReactNode {
  const form = useForms().tables.find((table) => table.name === name);
  return form && <Grid form={form} />;
}

export function Grid({
  form,
  onEdit,
}: {
  form: TableForm;
  onEdit?: (row: Row) => void;
}): ReactNode {
  const t = useTranslations("houseRules");
  const localized = useLocalized();
  const rows = useRows(form);
  const columns = Object.entries(form.columns);
  return (
    <div className="flex min-w-0 flex-col gap-2">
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
              {onEdit && <td className="sticky right-0 bg-card" />}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id} className="border-t">
                <th scope="row" className="min-w-36 px-3 py-2 font-normal">
                  <Marked origin={cellOrigin(form, row, "name")}>{localized(row.name)}</Marked>
                </th>
                {columns.map(([key, column]) => {
                  const origin = cellOrigin(form, row, key);
                  const text = localized(valueText(column, row[key]));
                  const blank = (row[key] === null || row[key] === false) && origin !== "changed";
                  return (
                    <td
                      key={key}
                      className={clsx(
                        "px-3 py-2",
                        column.type === "words" ? "min-w-64" : "whitespace-nowrap",
                      )}
                    >
                      {blank ? (
                        <span className="text-quiet">{text}</span>
                      ) : (
                        <Marked origin={origin}>{text}</Marked>
                      )}
                    </td>
                  );
                })}
                {onEdit && (
                  <td className="sticky right-0 w-11 bg-card p-0">
                    <IconButton
                      label={t("editRow", { name: localized(row.name) })}
                      onClick={() => onEdit(row)}
                    >
                      <Pencil aria-hidden size={16} />
                    </IconButton>
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <OriginLegend />
    </div>
  );
}
