import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { FIGHTER_LIST, HiddenMark, RoundPanel } from "@/client/kit/fight/round-panel";
import { lazily } from "@/client/kit/slots/slots";
import { Chip } from "@/client/ui/chip";
import type { Prompts } from "@/rules/core/prompts/prompt";
import { figureIn } from "@/rules/zone/characters/cast";
import type { FighterView, FightView, Group } from "@/rules/zone/fight/fight";
import { fightIn } from "@/rules/zone/fight/lookup";
import { splitNumber } from "./numbered-name";
import { Standing, Tokens } from "./tokens";

const FighterMenu = lazily(async () => (await import("./fighter-menu")).FighterMenu);
const EndFight = lazily(async () => (await import("./fight-buttons")).EndFight);

const ROW = "@container flex min-h-9 min-w-0 items-center gap-2 rounded-xl border px-3";
const ACTING = "border-amber bg-amber-wash";

function Initiative({ group }: { group: Group }): ReactNode {
  return (
    <span className="min-w-6 shrink-0 whitespace-nowrap text-quiet">
      {group.initiative ?? "−20"}
    </span>
  );
}

function FighterRow({ fighter, group }: { fighter: FighterView; group?: Group }): ReactNode {
  const t = useTranslations();
  const view = useView();
  const character = figureIn(view, fighter.id);
  if (!character) return null;
  const { condition } = character.outward;
  const [stem, number] = splitNumber(character.name);
  const gm = view.viewer.role === "gm";
  return (
    <li
      aria-current={fighter.acting ? "step" : undefined}
      className={clsx(
        ROW,
        fighter.acting && ACTING,
        character.hidden && "border-dashed",
        gm && "pr-0",
      )}
    >
      {group && <Initiative group={group} />}
      <p className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2 py-0.5 text-xs">
        <strong
          title={character.name}
          className={clsx(
            "flex min-w-0 text-base leading-5",
            condition !== "able" && "text-quiet line-through",
          )}
        >
          <span className="truncate">{stem}</span>
          <span className="shrink-0 whitespace-pre">{number}</span>
        </strong>
        {character.hidden && <HiddenMark />}
        <Standing character={character} />
        {fighter.acting && <strong className="text-xs text-amber">{t("fight.acting")}</strong>}
        {condition === "able" && fighter.done && (
          <span className="text-xs text-quiet">{t("fight.done")}</span>
        )}
        {condition !== "able" && (
          <span className="text-harm">{t(`wounds.condition.${condition}`)}</span>
        )}
      </p>
      {condition === "able" && <Tokens fighter={fighter} />}
      {gm && <FighterMenu fighter={fighter} name={character.name} />}
    </li>
  );
}

function Sides({ fight }: { fight: FightView }): ReactNode {
  const t = useTranslations("fight");
  return fight.groups.map((group) => (
    <section key={group.id} aria-label={t(group.side)} className="flex flex-col gap-1.5">
      <h3 className="flex items-baseline gap-2 px-3">
        <Initiative group={group} />
        <strong className={clsx("shrink-0 font-serif text-lg", group.current && "text-amber")}>
          {t(group.side)}
        </strong>
        <span className="ml-auto text-right text-xs text-quiet">
          {[
            group.initiative === null && fight.round === 1 && t("surprised"),
            group.current && t("anyOrder"),
          ]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </h3>
      <ul className={FIGHTER_LIST}>
        {fight.fighters
          .filter(({ groupId }) => groupId === group.id)
          .map((fighter) => (
            <FighterRow key={fighter.id} fighter={fighter} />
          ))}
      </ul>
    </section>
  ));
}

export function FightOrder({ brief }: { brief?: boolean }): ReactNode {
  const t = useTranslations("fight");
  const view = useView();
  const fight = fightIn(view);
  if (!fight) return null;
  // Whatever holds the turn when nobody in sight does, the marker stays on the table.
  const held = !fight.fighters.some(({ acting }) => acting);
  const defending = view.all<Prompts>("prompt").some(({ kind }) => kind === "defence");
  return (
    <RoundPanel
      brief={brief}
      turn={`${fight.round}:${fight.fighters.find(({ acting }) => acting)?.id}`}
      title={fight.name || t("title")}
      aside={
        <>
          <Chip>{t("round", { round: fight.round })}</Chip>
          {view.viewer.role === "gm" && <EndFight fightId={fight.id} />}
        </>
      }
    >
      {held && (
        <p aria-current="step" className={clsx(ROW, ACTING, "font-bold text-amber")}>
          {defending ? t("awaitingDefence") : t("gmActs")}
        </p>
      )}
      {fight.bySide ? (
        <Sides fight={fight} />
      ) : (
        <ol className={FIGHTER_LIST}>
          {fight.fighters.map((fighter) => (
            <FighterRow
              key={fighter.id}
              fighter={fighter}
              group={fight.groups.find(({ id }) => id === fighter.groupId)}
            />
          ))}
        </ol>
      )}
    </RoundPanel>
  );
}

export function OrderOnPhone(): ReactNode {
  return <FightOrder brief />;
}
