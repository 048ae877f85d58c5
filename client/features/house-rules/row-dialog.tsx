import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { DraftNote } from "@/client/kit/draft-note";
import { useDraft } from "@/client/kit/drafts";
import { useCommand } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { ErrorText, TextField } from "@/client/ui/fields";
import { isRequired, type Row, type TableForm, type Values } from "@/rules/core/house-rules/forms";
import { sameJson } from "@/rules/core/json";
import { LIMITS } from "@/rules/core/limits";
import { both, LOCALES, type Localized } from "@/rules/core/localized";
import type { AnyCommand } from "@/rules/registry";
import { blankValue, ValueField } from "./value-field";
import { RowUsers, useRowUses } from "./row-uses";

interface RowDialogProps {
  form: TableForm;
  /** As it stood when the dialog opened; absent for a new row. */
  row?: Row;
  onClose: () => void;
}

type Edit = Omit<Extract<AnyCommand, { type: "rows.update" }>, "type" | "table">;

export function RowDialog({ form, row, onClose }: RowDialogProps): ReactNode {
  const t = useTranslations("houseRules");
  const ui = useTranslations("ui");
  const localized = useLocalized();
  const { send, busy, error } = useCommand({ inline: true });
  const uses = useRowUses(form);
  const columns = Object.entries(form.columns);
  const valuesOf = (source: Row | undefined): Values =>
    Object.fromEntries(
      columns.map(([key, column]) => [key, source ? source[key] : blankValue(column)]),
    );
  // Only the cells that were touched are kept, so the rest follow another GM's edits.
  const draft = useDraft<{ name: Localized; cells: Values }>(
    `row:${form.name}:${row?.id ?? "new"}`,
    { name: row?.name ?? both("", ""), cells: {} },
  );
  const { name: typedName, cells } = draft.value;
  const values = { ...valuesOf(row), ...cells };
  const initial = form.defaults.find(({ id }) => id === row?.id);

  async function edit(change: Edit): Promise<void> {
    if (await send({ type: "rows.update", table: form.name, ...change }, draft)) onClose();
  }

  /** Only what differs is sent, so another GM's edit of another cell stays. */
  function update(present: Row, name: Localized, wanted: Values): Promise<void> {
    const changed = Object.entries(wanted).filter(([key, value]) => !sameJson(present[key], value));
    const renamed = sameJson(present.name, name) ? undefined : name;
    return edit({
      update: [{ id: present.id, name: renamed, values: Object.fromEntries(changed) }],
    });
  }

  function save(): Promise<void> {
    const [en, ru] = [typedName.en.trim(), typedName.ru.trim()];
    const name = both(en || ru, ru || en);
    return row ? update(row, name, values) : edit({ add: [{ name, values }] });
  }

  return (
    <Dialog title={row ? localized(row.name) : t("addRow")} onClose={onClose}>
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          void save();
        }}
      >
        <div className="grid grid-cols-1 gap-3 @sm:grid-cols-2">
          {LOCALES.map((locale) => (
            <TextField
              key={locale}
              label={t(`inLanguage.${locale}`, { label: t("name") })}
              lang={locale}
              value={typedName[locale]}
              maxLength={LIMITS.name}
              required={`${typedName.en}${typedName.ru}`.trim() === ""}
              onChange={(text) => draft.change({ name: { ...typedName, [locale]: text } })}
            />
          ))}
          {columns.map(([key, column]) => (
            <ValueField
              key={key}
              form={column}
              value={values[key]}
              onChange={(value) => draft.change({ cells: { ...cells, [key]: value } })}
            />
          ))}
        </div>
        <ErrorText>{error}</ErrorText>
        <div className="flex flex-wrap gap-2">
          {row && !isRequired(form, row.id) && (
            <Button
              formNoValidate
              variant="danger"
              busy={busy}
              onClick={() => edit({ remove: [row.id] })}
            >
              {ui("remove")}
            </Button>
          )}
          {row && initial && !sameJson(row, initial) && (
            <Button
              formNoValidate
              busy={busy}
              onClick={() => update(row, initial.name, valuesOf(initial))}
            >
              {t("reset")}
            </Button>
          )}
          <Button type="submit" variant="primary" className="ml-auto" busy={busy}>
            {ui("save")}
          </Button>
        </div>
        <RowUsers use={uses.data?.find(({ id }) => id === row?.id)} />
        <DraftNote draft={draft} />
      </form>
    </Dialog>
  );
}
