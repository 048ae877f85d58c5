import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Ring } from "@/client/kit/map/ring";
import { useView } from "@/client/kit/hooks";
import { figureIn, paceOf, sprintOf } from "@/rules/aquarius/characters/figures";
import type { Sheet } from "@/rules/aquarius/characters/sheet";
import { metresLeft, walkObstacle } from "@/rules/aquarius/rounds/movement";
import { actingFigure, fighterIn } from "@/rules/aquarius/rounds/order";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { type Point, tokenId } from "@/rules/core/map/geometry";
import type { Tokens } from "@/rules/core/map/records";
import { useDeclaration } from "../rounds/declaration";

interface RingsProps {
  centre: Point;
  walk: number;
  sprint: number;
}

function Rings({ centre, walk, sprint }: RingsProps): ReactNode {
  const t = useTranslations("onMap");
  return (
    <>
      <Ring
        centre={centre}
        metres={sprint}
        ink="good"
        faint
        label={t("sprint", { metres: sprint })}
      />
      <Ring centre={centre} metres={walk} ink="good" label={t("walk", { metres: walk })} />
    </>
  );
}

/** What is left of this round's move, with the count of actions that is chosen for it. */
function TurnRings({ id, sheet, at }: { id: string; sheet: Sheet; at: Point }): ReactNode {
  const view = useView();
  const { input, plan } = useDeclaration(id);
  const sprint = fighterIn(view, id)?.tally?.spent === 0 ? sprintOf(sheet) : 0;
  return (
    <Rings
      centre={at}
      walk={plan.obstacle ? 0 : metresLeft(view, id, input.actions)}
      sprint={sprint}
    />
  );
}

/** How far the acting character can go this round, and the selected one in any round. */
export function Allowance({
  mapId,
  selectedId,
}: {
  mapId: string;
  selectedId: string | null;
}): ReactNode {
  const view = useView();
  const acting = actingFigure(view);
  const selected =
    selectedId === null || selectedId === acting?.id ? undefined : figureIn(view, selectedId);
  return [acting, selected].map((figure) => {
    const token = figure && view.find<Tokens>("token", tokenId(mapId, figure.id));
    if (!token || !figure.sheet || !canAct(figure.sheet) || walkObstacle(view, figure.id))
      return null;
    const { id, sheet } = figure;
    if (figure === acting) return <TurnRings key={id} id={id} sheet={sheet} at={token} />;
    return <Rings key={id} centre={token} walk={paceOf(sheet)} sprint={sprintOf(sheet)} />;
  });
}
