import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Actions } from "@/client/ui/button";
import { cardClass } from "@/client/ui/card";
import { ScreenTitle } from "@/client/ui/headings";
import { Name } from "@/client/ui/name";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { hasActionsLeft } from "@/rules/aquarius/rounds/action-plan";
import { actingFigure, fighterIn, fightIn, stillToAct } from "@/rules/aquarius/rounds/order";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { AttackComposer } from "../attacks/composer";
import { EndTurn } from "./end-turn";
import { OtherActions } from "./other-actions";

export function TurnScreen({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("rounds");
  const view = useView();
  const round = fightIn(view)?.round ?? 0;
  const [next] = stillToAct(view);
  const own = character.seatId === view.viewer.seatId;
  const head = {
    eyebrow: own ? (
      t("yourTurn", { round })
    ) : (
      <Name>{t("turnOf", { round, name: character.name })}</Name>
    ),
    aside: next ? t("then", { name: next.name }) : t("lastInRound"),
  };
  const tally = fighterIn(view, character.id)?.tally;
  if (!canAct(character.outward) || (tally && !hasActionsLeft(tally))) {
    return (
      <>
        <ScreenTitle {...head}>{t("nothingLeft")}</ScreenTitle>
        <Actions>
          <EndTurn variant="primary" size="large" />
        </Actions>
      </>
    );
  }
  return (
    <AttackComposer
      character={character}
      {...head}
      besides={
        <>
          <OtherActions character={character} />
          <EndTurn className="flex-1 px-2! short:text-sm" />
        </>
      }
    />
  );
}

/** On the desk a foe's turn is played in place, with nothing to open. */
export function GmTurn(): ReactNode {
  const t = useTranslations("rounds");
  const acting = actingFigure(useView());
  if (!acting) return null;
  return (
    <section
      aria-label={t("turnPanel")}
      className={`${cardClass(acting.hidden ? "secret" : "plain")} flex flex-col gap-2.5 [--under:var(--color-card)]`}
    >
      <TurnScreen key={acting.id} character={acting} />
    </section>
  );
}
