import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { Eyebrow } from "@/client/ui/headings";
import { Stepper } from "@/client/ui/stepper";
import { ATTRIBUTE_NAMES, ATTRIBUTES } from "@/rules/aquarius/characters/attributes";
import { pointPrice } from "@/rules/aquarius/development/prices";
import type { Sheet } from "@/rules/aquarius/characters/sheet";
import { skillsUnder } from "@/rules/aquarius/characters/skill-list";
import { skillName, withSkill } from "@/rules/aquarius/characters/skills";
import { BranchForm } from "../branch-form";

/** A part of a form that changes some fields of a sheet or a build. */
export interface PartProps<Field extends keyof Sheet> {
  value: Pick<Sheet, Field>;
  onChange: (changed: Partial<Pick<Sheet, Field>>) => void;
  /** The builder shows prices; the GM's editor has none. */
  priced?: boolean;
}

export function AttributeSteppers({
  value,
  onChange,
  priced,
  max,
}: PartProps<"attributes"> & { max: number }): ReactNode {
  const t = useTranslations("builder");
  const localized = useLocalized();
  return ATTRIBUTES.map((id) => (
    <Stepper
      key={id}
      label={localized(ATTRIBUTE_NAMES[id])}
      detail={priced && t(`about.${id}`)}
      value={value.attributes[id]}
      onChange={(level) => onChange({ attributes: { ...value.attributes, [id]: level } })}
      min={priced ? 1 : 0}
      max={max}
    />
  ));
}

export function SkillSteppers({
  value,
  onChange,
  priced,
  max,
}: PartProps<"skills" | "attributes"> & { max: number }): ReactNode {
  const t = useTranslations("builder");
  const localized = useLocalized();
  const view = useView();
  return ATTRIBUTES.map((attribute) => {
    const skills = skillsUnder(view, attribute, value.skills);
    return (
      <Fragment key={attribute}>
        {skills.length > 0 && (
          <Eyebrow>
            {localized(ATTRIBUTE_NAMES[attribute])} {value.attributes[attribute]}
          </Eyebrow>
        )}
        {skills.map(({ row, ...skill }, index) => {
          const facts = [
            priced && t("each", { price: pointPrice(row) }),
            row.special && t("special"),
            skill.style && t(`style.${skill.style}`),
          ];
          const detail = facts.filter(Boolean).join(" · ");
          return (
            <Fragment key={`${row.id}:${skill.field}`}>
              {(!row.branched || skill.level > 0) && (
                <Stepper
                  label={localized(skillName(row, skill.field))}
                  detail={detail}
                  min={0}
                  max={max}
                  value={skill.level}
                  onChange={(level) =>
                    onChange({ skills: withSkill(value.skills, { ...skill, level }) })
                  }
                />
              )}
              {row.branched && skills[index + 1]?.row !== row && (
                <BranchForm
                  row={row}
                  held={value.skills}
                  detail={t("each", { price: pointPrice(row) })}
                  onAdd={(branch) => onChange({ skills: withSkill(value.skills, branch) })}
                />
              )}
            </Fragment>
          );
        })}
      </Fragment>
    );
  });
}
