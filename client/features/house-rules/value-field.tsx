import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { Checkbox, ErrorText, NumberField, SelectField, TextArea } from "@/client/ui/fields";
import { isLocalized } from "@/rules/core/house-rules/wording";
import { LIMITS } from "@/rules/core/limits";
import { both, LOCALES } from "@/rules/core/localized";
import type { FieldForm } from "@/rules/core/rule-tables/fields";
import { rises } from "./spreadsheet/cells";

interface ValueProps<Form = FieldForm> {
  form: Form;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** What a new row starts with. A number starts empty, so that it has to be typed. */
export function blankValue(form: FieldForm): unknown {
  if (form.optional) return null;
  if (form.type === "choice") return Object.keys(form.options)[0];
  if (form.type === "words") return both("", "");
  return form.type === "flag" ? false : null;
}

/** The input for one column or setting. Its form's own validation keeps it within bounds. */
export function ValueField({ form, value, onChange }: ValueProps): ReactNode {
  const t = useTranslations("houseRules");
  const localized = useLocalized();
  const label = localized(form.label);
  switch (form.type) {
    case "integer":
      return (
        <NumberField
          label={label}
          hint={t(form.optional ? "rangeOrEmpty" : "range", { min: form.min, max: form.max })}
          value={typeof value === "number" ? value : null}
          min={form.min}
          max={form.max}
          required={!form.optional}
          onChange={onChange}
          onClear={() => onChange(null)}
        />
      );
    case "integers":
      return <ListField form={form} value={value} onChange={onChange} />;
    case "flag":
      return (
        <Checkbox
          className="col-span-full"
          label={label}
          checked={value === true}
          onChange={onChange}
        />
      );
    case "choice": {
      const options = Object.entries(form.options).map(([key, name]) => ({
        value: key,
        title: localized(name),
      }));
      return (
        <SelectField
          label={label}
          value={typeof value === "string" ? value : ""}
          options={form.optional ? [{ value: "", title: "—" }, ...options] : options}
          onChange={(key) => onChange(key || null)}
        />
      );
    }
    case "words": {
      const words = isLocalized(value) ? value : both("", "");
      return LOCALES.map((locale) => (
        <TextArea
          key={locale}
          className="col-span-full"
          label={t(`inLanguage.${locale}`, { label })}
          lang={locale}
          maxLength={LIMITS.line * 3}
          value={words[locale]}
          onChange={(text) => {
            const next = { ...words, [locale]: text };
            onChange(form.optional && next.en === "" && next.ru === "" ? null : next);
          }}
        />
      ));
    }
  }
}

function ListField({
  form,
  value,
  onChange,
}: ValueProps<Extract<FieldForm, { type: "integers" }>>): ReactNode {
  const t = useTranslations("houseRules");
  const label = useLocalized()(form.label);
  const list = Array.from({ length: form.length }, (_, index): number | null =>
    Array.isArray(value) ? value[index] : null,
  );
  const typed = list.filter((item) => item !== null);

  function put(index: number, item: number | null): void {
    const next = list.with(index, item);
    onChange(next.every((each) => each === null) ? null : next);
  }

  return (
    <fieldset className="col-span-full min-w-0">
      <legend className="mb-1 text-xs text-quiet">{label}</legend>
      <div className="flex flex-wrap gap-1.5">
        {list.map((item, index) => (
          <NumberField
            key={index}
            className="w-[5.5rem]"
            label={`${label} ${index + 1}`}
            hideLabel
            value={item}
            min={form.min}
            max={form.max}
            required={!form.optional || typed.length > 0}
            onChange={(next) => put(index, next)}
            onClear={() => put(index, null)}
          />
        ))}
      </div>
      <p className="mt-1 text-xs text-quiet">
        {t(form.optional ? "rangeOrEmpty" : "range", { min: form.min, max: form.max })}
      </p>
      <ErrorText>{form.ascending && !rises(typed) && t("mustRise")}</ErrorText>
    </fieldset>
  );
}
