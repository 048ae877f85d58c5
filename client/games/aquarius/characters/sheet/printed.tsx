import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useCampaign, useView } from "@/client/kit/hooks";
import { PackLines } from "@/client/kit/things/pack-lines";
import { ATTRIBUTE_NAMES, ATTRIBUTES } from "@/rules/aquarius/characters/attributes";
import type { Sheet } from "@/rules/aquarius/characters/sheet";
import { skillsUnder } from "@/rules/aquarius/characters/skill-list";
import { skillName } from "@/rules/aquarius/characters/skills";
import { ritualsIn } from "@/rules/aquarius/supernatural/ritual-list";
import { Pyramid } from "../../wounds/pyramid";
import { KitLines } from "./kit";
import { DerivedNumbers } from "./overview";

export function Printed({ name, sheet }: { name: string; sheet: Sheet }): ReactNode {
  const t = useTranslations("sheet");
  const localized = useLocalized();
  const view = useView();
  const rituals = ritualsIn(view).filter(({ id }) => sheet.rituals.includes(id));
  return (
    <div className="flex flex-col gap-4 p-6 text-[10pt] leading-snug">
      <header className="flex items-center gap-6 border-b border-edge pb-3">
        <div className="w-2/5">
          <h1 className="font-serif text-3xl font-bold">{name}</h1>
          <p className="text-quiet">{useCampaign().name}</p>
        </div>
        <DerivedNumbers sheet={sheet} />
        <Pyramid wounds={sheet.wounds} className="h-24" />
      </header>
      <div className="columns-3 gap-6">
        {ATTRIBUTES.map((attribute) => (
          <section key={attribute} className="mb-3 break-inside-avoid">
            <h2 className="flex justify-between border-b border-edge font-serif text-[12pt] font-bold">
              {localized(ATTRIBUTE_NAMES[attribute])} <span>{sheet.attributes[attribute]}</span>
            </h2>
            {skillsUnder(view, attribute, sheet.skills).map(({ row, field, level }) => (
              <p key={`${row.id}:${field}`} className="flex justify-between gap-2">
                {localized(skillName(row, field))} <strong>{level || "·"}</strong>
              </p>
            ))}
          </section>
        ))}
      </div>
      <div className="grid grid-cols-2 gap-6 border-t border-edge pt-3">
        <KitLines sheet={sheet} />
        <div>
          <h2 className="font-serif text-[12pt] font-bold">{t("belongings")}</h2>
          <PackLines pockets={sheet} />
          <p className="whitespace-pre-wrap">{sheet.belongings}</p>
          {rituals.length > 0 && (
            <h2 className="mt-3 font-serif text-[12pt] font-bold">{t("rituals")}</h2>
          )}
          <p>{rituals.map((ritual) => localized(ritual.name)).join(", ")}</p>
        </div>
      </div>
    </div>
  );
}
