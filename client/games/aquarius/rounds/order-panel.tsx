import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense } from "react";
import { useView } from "@/client/kit/hooks";
import { FIGHTER_LIST, HiddenMark, RoundPanel } from "@/client/kit/fight/round-panel";
import { lazily } from "@/client/kit/slots/slots";
import { Chip } from "@/client/ui/chip";
import { figureIn } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { hasActionsLeft } from "@/rules/aquarius/rounds/action-plan";
import type { FighterView, FightView } from "@/rules/aquarius/rounds/fight";
import { fightIn, stillToAct } from "@/rules/aquarius/rounds/order";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { isHeldUp } from "@/rules/core/prompts/waiting";
import type { View } from "@/rules/core/view";
import { useSpotWords } from "../attacks/spot-words";

const FighterMenu = lazily(async () => (await import("./order-tools")).FighterMenu);
const OrderTools = lazily(async () => (await import("./order-tools")).OrderTools);

function stateOf(
  view: View,
  fight: FightView,
  fighter: FighterView,
  { outward }: FigureView,
): "held" | "acting" | "dead" | "out" | "waits" | "done" | "skipped" | "next" | null {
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
  const spotWords = useSpotWords();
  const figure = figureIn(view, fighter.id);
  if (!figure) return null;
  const gm = view.viewer.role === "gm";
  const state = stateOf(view, fight, fighter, figure);
  const marked = fight.marker === fighter.id;
  const { role, early, ambush, tally } = fighter;
  const notes = [
    role && t(`role.${role}`),
    early && t("early"),
    ambush && t("ambush"),
    tally && tally.spent > 0 && t("spent", { spent: tally.spent, declared: tally.declared ?? 0 }),
    ...spotWords(fighter.id),
  ].filter(Boolean);
  return (
    <li
      aria-current={marked ? "step" : undefined}
      className={clsx(
        "@container flex items-center gap-x-1.5 rounded-xl border pl-2.5 transition-colors",
        gm ? "min-h-10" : "min-h-8 pr-3",
        marked ? "border-amber" : "border-edge",
        fight.acting === fighter.id && "bg-amber-wash",
        figure.hidden && "border-dashed",
        figure.hidden && !marked && "border-secret",
      )}
    >
      <span className="w-5 shrink-0 text-quiet">{fighter.initiative}</span>
      <span className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2 py-0.5 text-xs text-quiet">
        <strong
          title={figure.name}
          className={clsx(
            "truncate text-base leading-5",
            state === "dead" ? "line-through" : "text-text",
          )}
        >
          {figure.name}
        </strong>{" "}
        {notes.length > 0 && <span>{notes.join(" · ")}</span>} {figure.hidden && <HiddenMark />}{" "}
        {state && (
          <span className={clsx("@3xs:ml-auto", state === "acting" && "font-bold text-amber")}>
            {t(`state.${state}`)}
          </span>
        )}
      </span>
      {gm && (
        <Suspense fallback={<span className="w-11" />}>
          <FighterMenu fight={fight} figure={figure} />
        </Suspense>
      )}
    </li>
  );
}

export function OrderPanel({ brief }: { brief?: boolean }): ReactNode {
  const t = useTranslations("rounds");
  const view = useView();
  const fight = fightIn(view);
  if (!fight) return null;
  const gm = view.viewer.role === "gm";
  const aside = (
    <>
      {fight.acting === null && !gm && <span>{t("gmMove")}</span>}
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
      <ol className={FIGHTER_LIST}>
        {fight.fighters.map((fighter) => (
          <Row key={fighter.id} fight={fight} fighter={fighter} />
        ))}
      </ol>
    </RoundPanel>
  );
}

export function OrderOnPhone(): ReactNode {
  return <OrderPanel brief />;
}
