import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useState } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import { type CharacterProps, lazily } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { ChoiceGrid, Segmented } from "@/client/ui/choices";
import { ErrorText } from "@/client/ui/fields";
import { Stepper } from "@/client/ui/stepper";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { destinationOf, metresFromGrenades } from "@/rules/aquarius/moves/route";
import { bearingOf } from "@/rules/aquarius/positions/bearing";
import { metresApart, placeOf, placeOnMap, tokenOf } from "@/rules/aquarius/positions/place";
import { REACH } from "@/rules/aquarius/positions/spot";
import { metresLeft, sprintLength } from "@/rules/aquarius/rounds/movement";
import { fighterIn } from "@/rules/aquarius/rounds/order";
import { reachObstacle } from "@/rules/aquarius/rounds/reach";
import { mapOnTable, type Position } from "@/rules/core/map/distance";
import type { View } from "@/rules/core/view";
import { sidesFor } from "../attacks/sides";
import { useDeclaration } from "./declaration";
import { barriersOf } from "@/rules/core/map/walls/lookup";
import { isBarred } from "@/rules/core/map/walls/route";

const PlacePicker = lazily(async () => (await import("@/client/kit/map/place-picker")).PlacePicker);

export type Gait = "move" | "sprint";
const WAYS = ["closer", "away", "aside"] as const;

interface MoveFormProps extends CharacterProps<FigureView> {
  gait: Gait;
  onDone: () => void;
}

/** Whom a move on the plane can go by: the foes, then friends who are out of arm's reach. */
function landmarks(view: View, mover: FigureView): (FigureView & { metres: number })[] {
  const { foes, others } = sidesFor(view, mover);
  const afar = others.filter(
    ({ id, outward }) =>
      (fighterIn(view, id) ?? outward.dying) && reachObstacle(view, mover.id, id, REACH),
  );
  return [...foes, ...afar].flatMap((figure) => {
    const { on, metres } = bearingOf(view, mover.id, figure.id);
    return on === "plane" ? { ...figure, metres } : [];
  });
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
  const [tapped, setTapped] = useState<Position>();
  const most =
    gait === "sprint"
      ? sprintLength(view, characterId)
      : metresLeft(view, characterId, input.actions);

  const token = tokenOf(view, characterId);
  const goal = token && placeOnMap(view, tapped ?? null);
  const metres = goal
    ? Math.max(1, Math.ceil(metresApart(placeOf(view, characterId), goal)))
    : Math.min(wanted, most);
  const choices = goal ? [] : landmarks(view, character);
  const other =
    way === "aside" ? undefined : (choices.find(({ id }) => id === pickedId) ?? choices[0]);
  const to = goal ? tapped : undefined;
  const route = { characterId, metres, otherId: other?.id, away: way === "away", to };
  const end = destinationOf(view, route);
  const fromGrenade = end ? metresFromGrenades(view, end) : Infinity;
  const map = mapOnTable(view);
  const barred =
    token && to && map && view.viewer.role !== "gm" && isBarred(barriersOf(view, map), token, to);
  const tooFar = metres > most ? t("refusal.too-far-to-go", { most }) : undefined;
  const problem = reason ?? (barred ? t("refusal.no-way-through") : tooFar);
  // On a map a move needs its place, as a drag afterwards would be another move.
  const placeless = !goal && end === null;

  async function go(): Promise<void> {
    const sent =
      gait === "sprint"
        ? send({ type: "turn.sprint", ...route, moment: input.moment })
        : send({ type: "turn.move", ...route, ...input });
    if (await sent) onDone();
  }

  return (
    <>
      {control}
      {token && (
        <Suspense>
          <p className="text-sm text-quiet">{t("rounds.pickPlace")}</p>
          <PlacePicker from={token} value={to} onChange={setTapped} reach={most} />
        </Suspense>
      )}
      {!goal && !placeless && (
        <Stepper
          label={t("rounds.metres")}
          detail={t("rounds.upTo", { metres: most })}
          value={metres}
          onChange={setWanted}
          min={1}
          max={most}
        />
      )}
      {choices.length > 0 && (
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
          options={choices.map((each) => ({
            value: each.id,
            title: each.name,
            detail: t("attacks.metres", { metres: each.metres }),
          }))}
          value={other.id}
          onChange={setPickedId}
        />
      )}
      {Number.isFinite(fromGrenade) && (
        <p role="status" className="text-sm text-amber">
          {t("rounds.fromGrenade", { metres: fromGrenade })}
        </p>
      )}
      <ErrorText>{problem}</ErrorText>
      <Button
        variant="primary"
        size="large"
        busy={busy}
        disabled={placeless || metres < 1 || problem !== undefined}
        onClick={() => void go()}
      >
        {t("rounds.go", { gait, metres })}
      </Button>
    </>
  );
}
