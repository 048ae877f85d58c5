import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FighterRow } from "@/client/kit/fight/fighter-row";
import { useView } from "@/client/kit/hooks";
import { FighterList, RoundPanel } from "@/client/kit/fight/round-panel";
import { TurnMap } from "@/client/kit/map/turn-map";
import { type CharacterProps, lazily } from "@/client/kit/slots/slots";
import { Chip } from "@/client/ui/chip";
import type { Prompts } from "@/rules/core/prompts/prompt";
import { figureIn } from "@/rules/zone/characters/cast";
import type { FighterView, FightView, Group } from "@/rules/zone/fight/fight";
import { fighterIn, fightIn } from "@/rules/zone/fight/lookup";
import { RowWounds } from "../wounds/wound-marks";
import { Tokens } from "./tokens";

const FighterMenu = lazily(async () => (await import("./fighter-menu")).FighterMenu);
const EndFight = lazily(async () => (await import("./fight-buttons")).EndFight);

const initiativeOf = (group?: Group): ReactNode => group && (group.initiative ?? "−20");

function Row({ fighter, group }: { fighter: FighterView; group?: Group }): ReactNode {
  const t = useTranslations();
  const view = useView();
  const character = figureIn(view, fighter.id);
  if (!character) return null;
  const { condition, prone } = character.outward;
  const able = condition === "able";
  return (
    <FighterRow
      character={character}
      initiative={initiativeOf(group)}
      current={fighter.acting}
      marks={[
        fighter.acting && { sign: "acting", words: t("fight.acting") },
        able && fighter.done && { sign: "done", words: t("fight.done") },
        !able && {
          sign: condition === "dying" || condition === "dead" ? condition : "out",
          words: t(`wounds.condition.${condition}`),
        },
      ]}
      notes={[fightIn(view)?.preyId === fighter.id && t("fight.prey"), prone && t("wounds.prone")]}
      menu={<FighterMenu fighter={fighter} name={character.name} />}
    >
      <RowWounds character={character} />
      {able && <Tokens fighter={fighter} />}
    </FighterRow>
  );
}

function Sides({ fight }: { fight: FightView }): ReactNode {
  const t = useTranslations("fight");
  return fight.groups.map((group) => (
    <section key={group.id} aria-label={t(group.side)} className="flex flex-col gap-0.5">
      <h3 className="flex items-baseline gap-2 px-2 leading-5">
        <span className="text-sm text-quiet">{initiativeOf(group)}</span>
        <strong className={clsx("shrink-0 font-serif", group.current && "text-amber")}>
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
      <FighterList count={fight.fighters.length}>
        {fight.fighters
          .filter(({ groupId }) => groupId === group.id)
          .map((fighter) => (
            <Row key={fighter.id} fighter={fighter} />
          ))}
      </FighterList>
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
          {held && (
            <Chip aria-current="step" tone="amber" className="font-bold">
              {defending ? t("awaitingDefence") : t("gmActs")}
            </Chip>
          )}
          <Chip>{t("round", { round: fight.round })}</Chip>
          {view.viewer.role === "gm" && <EndFight fightId={fight.id} />}
        </>
      }
    >
      {fight.bySide ? (
        <Sides fight={fight} />
      ) : (
        <FighterList count={fight.fighters.length}>
          {fight.fighters.map((fighter) => (
            <Row
              key={fighter.id}
              fighter={fighter}
              group={fight.groups.find(({ id }) => id === fighter.groupId)}
            />
          ))}
        </FighterList>
      )}
    </RoundPanel>
  );
}

export function OrderOnPhone({ character: { id } }: CharacterProps): ReactNode {
  const view = useView();
  const watchedIds = fightIn(view)?.fighters.map((fighter) => fighter.id) ?? [];
  return (
    <>
      {!fighterIn(view, id)?.acting && <TurnMap characterId={id} watchedIds={watchedIds} />}
      <FightOrder brief />
    </>
  );
}
