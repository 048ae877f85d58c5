import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { ChoiceGrid, Segmented } from "@/client/ui/choices";
import { ErrorText } from "@/client/ui/fields";
import { Stepper } from "@/client/ui/stepper";
import { bearingOf } from "@/rules/aquarius/positions/bearing";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { metresLeft, sprintLength } from "@/rules/aquarius/rounds/movement";
import { positionOf } from "@/rules/core/map/distance";
import { sidesFor } from "../attacks/sides";
import { useDeclaration } from "./declaration";

export type Gait = "move" | "sprint";
const WAYS = ["closer", "away", "aside"] as const;

interface MoveFormProps extends CharacterProps<FigureView> {
  gait: Gait;
  onDone: () => void;
}

export function MoveForm({ character, gait, onDone }: MoveFormProps): ReactNode {
  const t = useTranslations();
  const view = useView();
  const { send, busy } = useCommand();
  const characterId = character.id;
  const { input, reason, control } = useDeclaration(characterId, { whole: gait === "sprint" });
  const [wanted, setWanted] = useState(Infinity);
  const [way, setWay] = useState<(typeof WAYS)[number]>("closer");
  const [pickedId, setPickedId] = useState<string>();
  const most =
    gait === "sprint"
      ? sprintLength(view, characterId)
      : metresLeft(view, characterId, input.actions);
  const metres = Math.min(wanted, most);
  const foes = sidesFor(view, character)
    .foes.map((foe) => ({ ...foe, ...bearingOf(view, characterId, foe.id) }))
    .filter(({ source }) => source === "field");
  const other = way === "aside" ? undefined : (foes.find(({ id }) => id === pickedId) ?? foes[0]);

  async function go(): Promise<void> {
    const route = { characterId, metres, otherId: other?.id, away: way === "away" };
    const sent =
      gait === "sprint"
        ? send({ type: "turn.sprint", ...route, moment: input.moment })
        : send({ type: "turn.move", ...route, ...input });
    if (await sent) onDone();
  }

  return (
    <>
      {control}
      <Stepper
        label={t("rounds.metres")}
        detail={t("rounds.upTo", { metres: most })}
        value={metres}
        onChange={setWanted}
        min={1}
        max={most}
      />
      {foes.length > 0 && (
        <Segmented
          label={t("rounds.way")}
          hideLabel
          options={WAYS.map((value) => ({ value, title: t(`rounds.ways.${value}`) }))}
          value={way}
          onChange={setWay}
        />
      )}
      {other && (
        <ChoiceGrid
          label={t("rounds.relativeTo")}
          hideLabel
          options={foes.map((foe) => ({
            value: foe.id,
            title: foe.name,
            detail: t("attacks.metres", { metres: foe.metres }),
          }))}
          value={other.id}
          onChange={setPickedId}
        />
      )}
      {positionOf(view, characterId) && (
        <p className="text-sm text-quiet">{t("rounds.moveToken")}</p>
      )}
      <ErrorText>{reason}</ErrorText>
      <Button
        variant="primary"
        size="large"
        busy={busy}
        disabled={metres < 1 || reason !== undefined}
        onClick={() => void go()}
      >
        {t("rounds.go", { gait, metres })}
      </Button>
    </>
  );
}
