import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Actions } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { OptionCard } from "@/client/ui/option";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { RAM } from "@/rules/aquarius/vehicles/figures";
import { alongside, carDrivenBy, isQuarry } from "@/rules/aquarius/vehicles/lane";
import { speedSlowing } from "@/rules/aquarius/chase/manoeuvre";
import {
  type Attempt,
  attemptAt,
  gapAt,
  manoeuvresIn,
  wheelIn,
} from "@/rules/aquarius/chase/options";
import { type Wheel, wheelParts } from "@/rules/aquarius/chase/options";
import { actingFigure } from "@/rules/aquarius/rounds/order";
import { Fold } from "../controls/fold";
import { type Declaring, useDeclaration } from "../rounds/declaration";
import { MoveCard, MoveList, useGapWords } from "./move-card";
import { Windscreen } from "./windscreen";

/** With "hold" and "slow", as many as fit on a phone without scrolling. */
const FOREMOST = 2;

interface MovesProps {
  wheel: Wheel;
  characterId: string;
  declaring: Declaring;
}

function Moves({ wheel, characterId, declaring }: MovesProps): ReactNode {
  const t = useTranslations("chase");
  const { send, busy } = useCommand();
  const gapWords = useGapWords(wheel);
  const { view, chase, car } = wheel;
  const { input, reason, control } = declaring;

  const gapFrom = ({ manoeuvre, speed }: Attempt): number => gapAt(chase, car, speed, manoeuvre);
  const held = gapAt(chase, car, car.speed);
  // Roughly the metres that it stands to win; a ram, where it is possible, is always worth showing.
  const worth = (attempt: Attempt): number => {
    if (attempt.barred) return -1;
    if (attempt.manoeuvre.id === RAM) return Infinity;
    return attempt.chance * Math.abs(gapFrom(attempt) - held);
  };
  const attempts = manoeuvresIn(view).map((manoeuvre) => attemptAt(wheel, manoeuvre));
  const foremost = attempts
    .filter((attempt) => worth(attempt) > 0)
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, FOREMOST);

  function cards(attempt: Attempt): ReactNode {
    const { id: manoeuvreId } = attempt.manoeuvre;
    const words = gapWords(gapFrom(attempt));
    const rammed = manoeuvreId === RAM ? alongside(chase, car) : [];
    const uses = rammed.map(({ id, place }) => ({
      targetId: id,
      effect: t("effect.ram", { place: rammed.length > 1 ? place : 0 }),
    }));
    const plain = {
      targetId: undefined,
      effect: isQuarry(car) ? t("effect.unless", { words }) : words,
    };
    return (uses.length > 0 ? uses : [plain]).map(({ targetId, effect }) => (
      <MoveCard
        key={`${manoeuvreId}:${targetId}`}
        attempt={attempt}
        effect={effect}
        reason={reason}
        busy={busy}
        onClick={() =>
          void send({ type: "chase.manoeuvre", characterId, manoeuvreId, targetId, ...input })
        }
      />
    ));
  }

  function cruise(slow: boolean): ReactNode {
    const speed = slow ? speedSlowing(car) : car.speed;
    return (
      <OptionCard
        title={t(slow ? "slow" : "hold", { speed })}
        detail={`${t("noRoll")} · ${gapWords(gapAt(chase, car, speed))}`}
        busy={busy}
        onClick={() => void send({ type: "chase.cruise", characterId, slow, moment: input.moment })}
      />
    );
  }

  return (
    <Actions className="gap-0 pt-0">
      <MoveList>
        {foremost.map(cards)}
        {cruise(false)}
        {car.speed > 0 && cruise(true)}
      </MoveList>
      <Fold summary={t("otherMoves")}>
        {control}
        <MoveList>{attempts.filter((attempt) => !foremost.includes(attempt)).map(cards)}</MoveList>
      </Fold>
    </Actions>
  );
}

export function DriverTurn({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("chase");
  const view = useView();
  const declaring = useDeclaration(character.id);
  const wheel = wheelIn(view, carDrivenBy(view, character.id)?.id, declaring.plan.parts);
  if (!wheel) return null;
  const own = t(isQuarry(wheel.car) ? "getAway" : "catchUp");
  const title = view.viewer.role === "gm" ? t("atWheel", { name: character.name }) : own;
  return (
    <>
      <Windscreen wheel={wheel} title={title} parts={wheelParts(wheel)} />
      <Moves wheel={wheel} characterId={character.id} declaring={declaring} />
    </>
  );
}

/** On the desk, so that the GM drives a foe's vehicle with one tap. */
export function FoeAtWheel(): ReactNode {
  const t = useTranslations("chase");
  const character = actingFigure(useView());
  if (!character) return null;
  const label = t("atWheel", { name: character.name });
  return (
    <Card
      role="region"
      aria-label={label}
      tone="amber"
      className="flex flex-col gap-2.5 pb-0 short:gap-1.5 short:pt-2 max-wide:order-first"
    >
      <DriverTurn key={character.id} character={character} />
    </Card>
  );
}
