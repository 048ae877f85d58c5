import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useCommand, useFromView, useView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { ATTRIBUTE_NAMES, ATTRIBUTES } from "@/rules/aquarius/characters/attributes";
import { nextAttributePrice, nextSkillPrice } from "@/rules/aquarius/development/prices";
import type { Sheet } from "@/rules/aquarius/characters/sheet";
import { skillsUnder } from "@/rules/aquarius/characters/skill-list";
import { skillName } from "@/rules/aquarius/characters/skills";
import type { CharacterSettings } from "@/rules/aquarius/characters/tables";
import { openPrompts } from "@/rules/core/prompts/waiting";
import { settingsOf } from "@/rules/core/rule-tables/lookup";
import type { AnyCommand } from "@/rules/registry";
import { BranchForm } from "../branch-form";

interface PriceRowProps {
  name: string;
  level: number;
  price: number;
  xp: number;
  bold?: boolean;
  /** Why it cannot be bought, the price aside. */
  reason?: string;
  command: AnyCommand;
}

function PriceRow({ name, level, price, xp, bold, reason, command }: PriceRowProps): ReactNode {
  const t = useTranslations("sheet");
  const { send, busy } = useCommand();
  const cap = useFromView((view) => settingsOf<CharacterSettings>(view, "characters").levelCap);
  const why = level >= cap ? t("atCap") : reason;
  return (
    <div className="flex min-h-11 items-center gap-2">
      <span className={bold ? "min-w-0 grow font-serif text-lg font-bold" : "min-w-0 grow"}>
        {name}
      </span>
      <span className="shrink-0 text-quiet">{why ? level : `${level} → ${level + 1}`}</span>
      {why ? (
        <span className="w-24 shrink-0 text-center text-xs text-quiet">{why}</span>
      ) : (
        <Button
          className="w-24 shrink-0 px-1! text-sm"
          aria-label={t("raise", { name, level: level + 1, price })}
          disabled={price > xp}
          busy={busy}
          onClick={() => void send(command)}
        >
          {t("price", { price })}
        </Button>
      )}
    </div>
  );
}

export function Prices({ characterId, sheet }: { characterId: string; sheet: Sheet }): ReactNode {
  const t = useTranslations("sheet");
  const localized = useLocalized();
  const view = useView();
  const { send } = useCommand();
  const training = openPrompts(view).some(
    (open) => open.kind === "training" && open.characterId === characterId,
  );
  return ATTRIBUTES.map((attribute) => {
    const level = sheet.attributes[attribute];
    const skills = skillsUnder(view, attribute, sheet.skills);
    return (
      <div key={attribute} className="flex flex-col gap-1 border-t border-line pt-1">
        <PriceRow
          bold
          name={localized(ATTRIBUTE_NAMES[attribute])}
          level={level}
          xp={sheet.xp}
          price={nextAttributePrice(view, level)}
          reason={training ? t("training") : undefined}
          command={{ type: "attribute.raise", characterId, attribute, level: level + 1 }}
        />
        {skills.map(({ row, ...skill }, index) => (
          <Fragment key={`${row.id}:${skill.field}`}>
            {(!row.branched || skill.level > 0) && (
              <PriceRow
                name={localized(skillName(row, skill.field))}
                level={skill.level}
                xp={sheet.xp}
                price={nextSkillPrice(row, skill.level)}
                command={{ type: "skill.raise", characterId, ...skill, level: skill.level + 1 }}
              />
            )}
            {row.branched && skills[index + 1]?.row !== row && (
              <BranchForm
                row={row}
                held={sheet.skills}
                disabled={nextSkillPrice(row, 0) > sheet.xp}
                detail={t("price", { price: nextSkillPrice(row, 0) })}
                onAdd={(branch) => void send({ type: "skill.raise", characterId, ...branch })}
              />
            )}
          </Fragment>
        ))}
      </div>
    );
  });
}
