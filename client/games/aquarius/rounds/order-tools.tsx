import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useCommand, useView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { Menu } from "@/client/ui/menu";
import { coverRow } from "@/rules/aquarius/positions/bearing";
import { fieldIn, placeOf } from "@/rules/aquarius/positions/place";
import { OPEN } from "@/rules/aquarius/positions/spot";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import type { FightView } from "@/rules/aquarius/rounds/fight";
import { fighterIn, fightIn } from "@/rules/aquarius/rounds/order";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { isFoe, isWithParty } from "@/rules/core/characters/stance";
import { GroundForm, SpotForm } from "../attacks/field-forms";
import { livingIn } from "../characters/character-choice";

export function FighterMenu({
  fight,
  figure,
}: {
  fight: FightView;
  figure: FigureView;
}): ReactNode {
  const t = useTranslations();
  const { send } = useCommand();
  const [placing, setPlacing] = useState(false);
  const { id: characterId, name } = figure;
  const { turnId, acting, fighters } = fight;
  const at = fighters.findIndex(({ id }) => id === characterId);
  const ambush = fighters[at]?.ambush;
  const moveBefore = (index: number) => (): void =>
    void send({ type: "fight.reorder", characterId, before: fighters[index]?.id ?? null });
  return (
    <>
      <Menu
        label={t("rounds.fighterMenu", { name })}
        items={[
          { label: t("attacks.spot"), onSelect: () => setPlacing(true) },
          turnId !== null &&
            acting !== characterId &&
            canAct(figure.outward) && {
              label: t("rounds.giveTurn"),
              onSelect: () => void send({ type: "turn.give", turnId, characterId }),
            },
          {
            label: t(ambush ? "rounds.endAmbush" : "rounds.setAmbush"),
            onSelect: () => void send({ type: "fight.ambush", characterId, ambush: !ambush }),
          },
          at > 0 && { label: t("rounds.moveUp"), onSelect: moveBefore(at - 1) },
          at < fighters.length - 1 && { label: t("rounds.moveDown"), onSelect: moveBefore(at + 2) },
          {
            label: t("rounds.remove"),
            danger: true,
            onSelect: () => void send({ type: "fight.remove", characterId }),
          },
        ]}
      />
      {placing && (
        <Dialog title={t("attacks.spotOf", { name })} onClose={() => setPlacing(false)}>
          <SpotForm character={figure} onClose={() => setPlacing(false)} />
        </Dialog>
      )}
    </>
  );
}

/** The scene's distance and cover, less whatever the map has taken over. */
function useGroundWords(): string {
  const t = useTranslations("attacks");
  const localized = useLocalized();
  const view = useView();
  const { metres, cover } = fieldIn(view);
  const coverName = localized(coverRow(view, cover).name);
  const onMap = fightIn(view)?.fighters.map(({ id }) => placeOf(view, id).on === "map") ?? [];
  const words = onMap.includes(true)
    ? [onMap.includes(false) && t("offMap", { metres }), cover !== OPEN && coverName]
    : [t("metres", { metres }), coverName];
  return words.filter(Boolean).join(" · ");
}

export function OrderTools(): ReactNode {
  const t = useTranslations();
  const view = useView();
  const { send, busy } = useCommand();
  const [grounding, setGrounding] = useState(false);
  const ground = useGroundWords();
  // A chase has its own distances, and its own ways to end.
  const chase = fightIn(view)?.fighters.some(({ role }) => role !== null);
  const outside = livingIn(view).filter(({ id }) => !fighterIn(view, id));
  const sided = outside.filter((each) => isFoe(each) || isWithParty(each));
  const adding = (figures: FigureView[]) => (): void =>
    void send({ type: "fight.add", fighters: figures.map(({ id }) => ({ characterId: id })) });
  return (
    <div className="contents text-text">
      {!chase && ground && (
        <Button title={t("attacks.ground")} onClick={() => setGrounding(true)}>
          <span className="sr-only">{t("attacks.ground")}: </span>
          {ground}
        </Button>
      )}
      <Menu
        label={t("rounds.add")}
        items={[
          sided.length > 1 && {
            label: t(sided.length < outside.length ? "rounds.addSided" : "rounds.addAll"),
            onSelect: adding(sided),
          },
          ...outside.map((figure) => ({ label: figure.name, onSelect: adding([figure]) })),
        ]}
      >
        {t("rounds.add")}
      </Menu>
      {!chase && (
        <Button variant="ghost" busy={busy} onClick={() => void send({ type: "fight.end" })}>
          {t("rounds.end")}
        </Button>
      )}
      {grounding && (
        <Dialog title={t("attacks.ground")} onClose={() => setGrounding(false)}>
          <GroundForm onClose={() => setGrounding(false)} />
        </Dialog>
      )}
    </div>
  );
}
