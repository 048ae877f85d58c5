import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { Button } from "@/client/ui/button";
import { Segmented } from "@/client/ui/choices";
import { Disclosure } from "@/client/ui/disclosure";
import { TextField } from "@/client/ui/fields";
import { MARTIAL_ARTS } from "@/rules/aquarius/development/build";
import type { Skill } from "@/rules/aquarius/characters/sheet";
import type { SkillRow } from "@/rules/aquarius/characters/skill-table";
import { fieldOf, KNOWN_FIELDS, sameSkill } from "@/rules/aquarius/characters/skills";
import { LIMITS } from "@/rules/core/limits";

interface BranchFormProps {
  row: SkillRow;
  held: readonly Skill[];
  /** Such as the price. */
  detail: string;
  disabled?: boolean;
  onAdd: (skill: Skill) => void;
}

/** Buys the first point of a branched skill, for a field that the player names. */
export function BranchForm({ row, held, detail, disabled, onAdd }: BranchFormProps): ReactNode {
  const t = useTranslations("sheet.branch");
  const localized = useLocalized();
  const [typed, setTyped] = useState("");
  const [style, setStyle] = useState<"hit" | "damage">("hit");
  const skill = {
    skill: row.id,
    field: fieldOf(typed),
    level: 1,
    style: row.id === MARTIAL_ARTS ? style : null,
  };
  const repeated = held.some((other) => sameSkill(other, skill));
  const name = localized(row.name);
  const offered = (row.id === "psychic" ? [...KNOWN_FIELDS] : []).filter(
    ([field]) => !held.some((other) => sameSkill(other, { skill: row.id, field })),
  );

  function add(): void {
    onAdd(skill);
    setTyped("");
  }

  return (
    <Disclosure summary={`${t("new", { name })} · ${detail}`} className="pl-3">
      {offered.map(([field, known]) => (
        <Button key={field} disabled={disabled} onClick={() => onAdd({ ...skill, field })}>
          {t("add", { name: localized(known) })}
        </Button>
      ))}
      <TextField
        label={t("field", { name })}
        value={typed}
        onChange={setTyped}
        maxLength={LIMITS.name}
        error={repeated ? t("repeated") : null}
      />
      {skill.style && (
        <Segmented
          label={t("style")}
          value={style}
          onChange={setStyle}
          options={[
            { value: "hit", title: t("hit") },
            { value: "damage", title: t("damage") },
          ]}
        />
      )}
      <Button disabled={disabled || repeated || skill.field === null} onClick={add}>
        {t("add", { name })}
      </Button>
    </Disclosure>
  );
}
