import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { Heading } from "@/client/ui/headings";
import { PrintButton } from "@/client/ui/print-button";
import { carriedBy } from "@/rules/zone/finds/lookup";
import { FindAtHand } from "../finds/find-actions";
import type { FigureProps } from "../props";
import { WoundList } from "../wounds/wound-list";
import { Belongings } from "./belongings";
import { Perks } from "./perks";
import { Scores } from "./scores";
import { Story } from "./story";
import { Weapons } from "./weapons";

function Sections({ character }: FigureProps): ReactNode {
  const view = useView();
  const { id: characterId, sheet } = character;
  if (!sheet) return null;
  const props = { characterId, sheet };
  return (
    <>
      <Scores {...props} />
      <WoundList character={character} />
      <Perks {...props} />
      <Weapons character={character} sheet={sheet} />
      <Belongings character={character} sheet={sheet} />
      {carriedBy(view, characterId).map((find) => (
        <FindAtHand key={find.id} find={find} character={character} />
      ))}
      <Story {...props} />
    </>
  );
}

export function ZoneSheet({ character }: FigureProps): ReactNode {
  const t = useTranslations("sheet");
  return (
    <>
      <div className="@container">
        <div className="grid grid-cols-1 gap-2.5 @2xl:grid-cols-2">
          <Sections character={character} />
        </div>
      </div>
      <PrintButton label={t("print")}>
        <Heading size="large" className="mb-3">
          {character.name}
        </Heading>
        <div className="columns-2 gap-3 *:mb-3 *:break-inside-avoid [&_button]:hidden">
          <Sections character={character} />
        </div>
      </PrintButton>
    </>
  );
}
