import { ArrowUp, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { IconButton } from "@/client/ui/button";
import { cardClass } from "@/client/ui/card";
import { Checkbox, NumberField, SelectField, TextField } from "@/client/ui/fields";
import type { SkillTable } from "@/rules/aquarius/characters/skill-table";
import type { Element } from "@/rules/aquarius/supernatural/ritual";
import { LIMITS } from "@/rules/core/limits";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import { reworded, type Wording } from "./wording";

interface ElementFormProps {
  element: Element;
  number: number;
  wording: Wording;
  onChange: (element: Element) => void;
  onRaise: (() => void) | undefined;
  onRemove: (() => void) | undefined;
}

export function ElementForm({
  element,
  number,
  wording,
  onChange,
  onRaise,
  onRemove,
}: ElementFormProps): ReactNode {
  const { t, localized } = useWords();
  const skills = rowsOf<SkillTable>(useView(), "skills").map(({ id, name }) => ({
    value: id,
    title: localized(name),
  }));
  const { text, price, check, helper } = element;
  const change = (part: Partial<Element>): void => onChange({ ...element, ...part });
  const label = t("rituals.form.element", { number });
  return (
    <div role="group" aria-label={label} className={`${cardClass()} flex flex-col gap-2`}>
      <div className="flex items-end">
        <TextField
          className="flex-1"
          required
          label={label}
          maxLength={LIMITS.line}
          value={text[wording.shown]}
          onChange={(typed) => change({ text: reworded(text, typed, wording) })}
        />
        <IconButton label={t("rituals.form.raise")} disabled={!onRaise} onClick={onRaise}>
          <ArrowUp aria-hidden size={18} />
        </IconButton>
        <IconButton label={t("ui.remove")} disabled={!onRemove} onClick={onRemove}>
          <Trash2 aria-hidden size={18} />
        </IconButton>
      </div>
      <div className="grid grid-cols-2 items-start gap-2 wide:grid-cols-3">
        <NumberField
          label={t("rituals.form.price")}
          placeholder={t("rituals.mandatory")}
          min={1}
          max={100}
          value={price}
          onChange={(value) => change({ price: value })}
          onClear={() => change({ price: null })}
        />
        <SelectField
          label={t("rituals.form.check")}
          options={[{ value: "", title: t("rituals.noRoll") }, ...skills]}
          value={check?.skill ?? ""}
          onChange={(skill) =>
            change({ check: skill ? { skill, difficulty: check?.difficulty ?? 15 } : null })
          }
        />
        {check && (
          <NumberField
            label={t("checks.difficulty")}
            min={0}
            max={1000}
            value={check.difficulty}
            onChange={(difficulty) => change({ check: { ...check, difficulty } })}
          />
        )}
      </div>
      <Checkbox
        className="-my-1.5"
        label={t("rituals.form.helper")}
        checked={helper}
        onChange={(value) => change({ helper: value })}
      />
    </div>
  );
}
