import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { percent } from "@/client/ui/figures";
import { Heading } from "@/client/ui/headings";
import { OptionCard } from "@/client/ui/option";
import type { AlongsidePrompt } from "@/rules/aquarius/chase/gaps";
import { carsIn, runningChase } from "@/rules/aquarius/vehicles/lane";
import type { StalematePrompt } from "@/rules/aquarius/chase/obstacle";
import { attemptAt, obstaclesIn, wheelIn } from "@/rules/aquarius/chase/options";
import type { Manoeuvre } from "@/rules/aquarius/vehicles/tables";
import { driverOf } from "./crew";
import { MoveList } from "./move-card";

export function AlongsideScreen({ answer, busy }: PromptProps<AlongsidePrompt>): ReactNode {
  const t = useTranslations("chase.alongside");
  return (
    <>
      <Heading size="small">{t("title")}</Heading>
      <MoveList>
        <OptionCard
          primary
          className="col-span-full"
          title={t("fight")}
          detail={t("fightHint")}
          busy={busy}
          onClick={() => answer("fight")}
        />
        <OptionCard
          title={t("stop")}
          detail={t("stopHint")}
          busy={busy}
          onClick={() => answer("stop")}
        />
        <OptionCard
          title={t("goOn")}
          detail={t("goOnHint")}
          busy={busy}
          onClick={() => answer("go-on")}
        />
      </MoveList>
    </>
  );
}

interface ObstacleListProps {
  onPick: (manoeuvreId: string) => void;
  busy: boolean;
}

/** Each obstacle, with every driver's chance of getting past it. */
export function ObstacleList({ onPick, busy }: ObstacleListProps): ReactNode {
  const view = useView();
  const localized = useLocalized();
  const chase = runningChase(view);
  const wheels = (chase ? carsIn(chase) : []).flatMap(({ id }) => wheelIn(view, id) ?? []);
  const chances = (manoeuvre: Manoeuvre): string =>
    wheels
      .filter(({ car }) => car.speed > 0)
      .map(
        (wheel) =>
          `${driverOf(view, wheel.car)?.name} ${percent(attemptAt(wheel, manoeuvre).chance)}`,
      )
      .join(" · ");
  return (
    <MoveList>
      {obstaclesIn(view).map((manoeuvre) => (
        <OptionCard
          key={manoeuvre.id}
          title={localized(manoeuvre.name)}
          detail={chances(manoeuvre)}
          busy={busy}
          onClick={() => onPick(manoeuvre.id)}
        />
      ))}
    </MoveList>
  );
}

export function StalemateScreen({ answer, busy }: PromptProps<StalematePrompt>): ReactNode {
  const t = useTranslations("chase");
  return (
    <>
      <Heading size="small">{t("stalemate")}</Heading>
      <ObstacleList busy={busy} onPick={(manoeuvreId) => answer({ manoeuvreId })} />
      <Button busy={busy} onClick={() => answer({ manoeuvreId: null })}>
        {t("noObstacle")}
      </Button>
    </>
  );
}
