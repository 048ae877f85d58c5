import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Card } from "@/client/ui/card";
import { initiativeOf, paceOf, sprintOf } from "@/rules/aquarius/characters/figures";
import type { FigureView, Sheet } from "@/rules/aquarius/characters/sheet";
import { conditionParts, diceIn } from "@/rules/aquarius/checks/pool";
import { signed } from "@/client/ui/figures";
import { Pyramid } from "../../wounds/pyramid";

export function DerivedNumbers({ sheet }: { sheet: Sheet }): ReactNode {
  const t = useTranslations("sheet");
  const penalty = diceIn(conditionParts(useView(), sheet));
  const numbers = [
    ["initiative", initiativeOf(sheet)],
    ["pace", t("metres", { metres: paceOf(sheet) })],
    ["sprint", t("metres", { metres: sprintOf(sheet) })],
    ["luck", `${sheet.luck}/${sheet.attributes.luck}`],
    ["xp", sheet.xp],
    ["penalty", penalty === 0 ? 0 : signed(penalty)],
  ] as const;
  return (
    <dl className="grid min-w-0 grow grid-cols-[repeat(3,auto)] gap-2">
      {numbers.map(([name, value]) => (
        <div key={name} className="min-w-0">
          <dt className="text-xs text-quiet">{t(`derived.${name}`)}</dt>
          <dd className="text-lg font-bold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Overview({ character: { sheet } }: CharacterProps<FigureView>): ReactNode {
  if (!sheet) return null;
  return (
    <Card className="flex items-center gap-2">
      <DerivedNumbers sheet={sheet} />
      <Pyramid wounds={sheet.wounds} className="h-14" />
    </Card>
  );
}
