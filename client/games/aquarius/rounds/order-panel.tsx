import { useTranslations } from "next-intl";
import { type ReactNode, Suspense } from "react";
import { FighterRow, type Mark } from "@/client/kit/fight/fighter-row";
import { useView } from "@/client/kit/hooks";
import { FighterList, RoundPanel } from "@/client/kit/fight/round-panel";
import { TurnMap } from "@/client/kit/map/turn-map";
import { type CharacterProps, lazily } from "@/client/kit/slots/slots";
import { Chip } from "@/client/ui/chip";
import { figureIn } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { placeOf } from "@/rules/aquarius/positions/place";
import { hasActionsLeft } from "@/rules/aquarius/rounds/action-plan";
import type { FighterView, FightView } from "@/rules/aquarius/rounds/fight";
import { fightIn, isActing, stillToAct } from "@/rules/aquarius/rounds/order";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { isHeldUp } from "@/rules/core/prompts/waiting";
import type { View } from "@/rules/core/view";
import { useSpotWords } from "../attacks/spot-words";
import { RowPyramid } from "../wounds/figures";

const FighterMenu = lazily(async () => (await import("./order-tools")).FighterMenu);
const OrderTools = lazily(async () => (await import("./order-tools")).OrderTools);

const SIGNS = {
  acting: "acting",
  held: "acting",
  next: "next",
  waits: "waiting",
  done: "done",
  skipped: "done",
  out: "out",
  dead: "dead",
} satisfies Record<string, Mark["sign"]>;

function stateOf(
  view: View,
  fight: FightView,
  fighter: FighterView,
  { outward }: FigureView,
): keyof typeof SIGNS | null {
  if (fight.acting === fighter.id) return isHeldUp(view, fighter.id) ? "held" : "acting";
  if (outward.life === "dead") return "dead";
  if (!canAct(outward)) return "out";
  if (fighter.waits) return "waits";
  if (fighter.done) return "done";
  if (fighter.tally && !hasActionsLeft(fighter.tally)) return "skipped";
  return stillToAct(view)[0]?.id === fighter.id ? "next" : null;
}

function Row({ fight, fighter }: { fight: FightView; fighter: FighterView }): ReactNode {
  const t = useTranslations("rounds");
  const view = useView();
  const plight = useTranslations("time.plight");
  const spotWords = useSpotWords();
  const figure = figureIn(view, fighter.id);
  if (!figure) return null;
  const state = stateOf(view, fight, fighter, figure);
  const { role, early, ambush, tally } = fighter;
  return (
    <FighterRow
      character={figure}
      initiative={fighter.initiative ?? ""}
      current={fight.marker === fighter.id}
      marks={[
        figure.outward.dying && { sign: "dying", words: plight("dying") },
        state && { sign: SIGNS[state], words: t(`state.${state}`) },
      ]}
      notes={[
        role && t(`role.${role}`),
        early && t("early"),
        ambush && t("ambush"),
        !!tally?.spent && t("spent", { spent: tally.spent, declared: tally.declared ?? 0 }),
        ...spotWords(fighter.id),
      ]}
      menu={<FighterMenu fight={fight} figure={figure} />}
    >
      <RowPyramid character={figure} />
    </FighterRow>
  );
}

export function OrderPanel({ brief }: { brief?: boolean }): ReactNode {
  const t = useTranslations("rounds");
  const view = useView();
  const fight = fightIn(view);
  if (!fight) return null;
  const gm = view.viewer.role === "gm";
  // Under a phone's map, the heading may be all of the order that is in sight.
  const name = figureIn(view, fight.acting ?? "")?.name;
  const aside = (
    <>
      {!gm && (brief ?? !name) && (
        <span className="max-w-32 truncate">{name ? t("whoseMove", { name }) : t("gmMove")}</span>
      )}
      {fight.fighters.some(({ role }) => role === "driver") && <span>{t("driversFirst")}</span>}
      <Chip>{t("round", { round: fight.round })}</Chip>
    </>
  );
  return (
    <RoundPanel
      turn={`${fight.round}:${fight.marker}`}
      title={t("order")}
      aside={aside}
      tools={
        gm && (
          <Suspense>
            <OrderTools />
          </Suspense>
        )
      }
      brief={brief}
    >
      <FighterList count={fight.fighters.length}>
        {fight.fighters.map((fighter) => (
          <Row key={fighter.id} fight={fight} fighter={fighter} />
        ))}
      </FighterList>
    </RoundPanel>
  );
}

export function OrderOnPhone({ character: { id } }: CharacterProps): ReactNode {
  const view = useView();
  const watchedIds = fightIn(view)?.fighters.map((fighter) => fighter.id) ?? [];
  const watching = !isActing(view, id) && placeOf(view, id).on === "map";
  return (
    <>
      {watching && <TurnMap characterId={id} watchedIds={watchedIds} />}
      <OrderPanel brief />
    </>
  );
}
