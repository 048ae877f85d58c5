import { HeartPulse } from "lucide-react";
import type { ReactNode } from "react";
import { useCommand, useTable, useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { Disclosure } from "@/client/ui/disclosure";
import { percent } from "@/client/ui/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { chanceOf, poolFor } from "@/rules/aquarius/checks/pool";
import { hindrance } from "@/rules/aquarius/rounds/action-plan";
import { fightIn } from "@/rules/aquarius/rounds/order";
import { timeIn } from "@/rules/aquarius/time/calendar";
import type { Clock } from "@/rules/aquarius/time/clock";
import { nextBeat } from "@/rules/aquarius/time/dues";
import { woundDifficulty } from "@/rules/aquarius/time/healing";
import { MINUTE } from "@/rules/aquarius/time/units";
import { isBlocked } from "@/rules/core/prompts/waiting";
import { livingIn } from "../characters/character-choice";
import { DialogButton } from "../controls/dialog-button";
import { AidChoice, AidOption, helpersIn } from "./first-aid";
import { spanText } from "@/rules/aquarius/time/moments";

const SHOWN = 2;

function Help({ patient, seconds }: { patient: FigureView; seconds: number }): ReactNode {
  const { t } = useWords();
  const view = useView();
  const { send, busy } = useCommand();
  const title = t("time.aidFor", { name: patient.name });
  if (view.viewer.role !== "gm") {
    const helpers = helpersIn(view).filter(({ id }) => !isBlocked(view, id));
    // In a fight the screen belongs to the turn, and first aid is only one of its choices.
    if (fightIn(view)) {
      if (helpers.every(({ id }) => hindrance(view, id))) return null;
      return (
        <DialogButton variant="danger" label={t("time.help")} title={title}>
          {(close) => <AidChoice patient={patient} onClose={close} />}
        </DialogButton>
      );
    }
    return (
      <div className="flex flex-col gap-1.5 empty:hidden max-wide:w-full wide:w-80">
        {helpers.map((helper) => (
          <AidOption key={helper.id} named={helpers.length > 1} helper={helper} patient={patient} />
        ))}
      </div>
    );
  }
  // Otherwise the rounds, or the rest of a span that stopped short, bring the check.
  const idle = !fightIn(view) && view.one<Clock>("clock").heading === null;
  const next = {
    type: "clock.advance",
    from: timeIn(view),
    seconds: Math.max(1, seconds),
  } as const;
  return (
    <div className="flex flex-wrap gap-2">
      <DialogButton label={t("time.aid")} title={title}>
        {(close) => <AidChoice patient={patient} onClose={close} />}
      </DialogButton>
      {idle && (
        <Button busy={busy} onClick={() => void send(next)}>
          {t("time.toNextCheck")}
        </Button>
      )}
    </div>
  );
}

function Banner({ patient }: { patient: FigureView }): ReactNode {
  const words = useWords();
  const { t } = words;
  const view = useView();
  const { readOnly } = useTable();
  const { name, sheet, outward } = patient;
  if (!outward.dying) return null;
  const seconds = nextBeat(outward.dying, MINUTE, timeIn(view)) - timeIn(view);
  const difficulty = woundDifficulty(outward);
  const chance =
    sheet && chanceOf(view, poolFor(view, sheet, { attribute: "endurance" }), difficulty);
  return (
    <section
      aria-label={t("time.isDying", { name })}
      className="flex flex-wrap items-center gap-x-3 gap-y-2 rounded-xl border border-harm bg-harm/12 px-3 py-2"
    >
      <HeartPulse aria-hidden size={28} className="shrink-0 text-harm motion-safe:animate-pulse" />
      <div className="min-w-0 flex-1 basis-36">
        <p role="alert" className="line-clamp-2 font-serif text-lg leading-6 font-bold text-harm">
          {t("time.isDying", { name })}
        </p>
        <p className="text-xs">
          {outward.doomed
            ? t("time.awaitsWord")
            : t("time.nextCheck", { span: spanText(seconds, words), difficulty })}
          {!outward.doomed &&
            chance !== null &&
            ` · ${t("time.toPass", { chance: percent(chance) })}`}
        </p>
      </div>
      {!outward.doomed && !readOnly && <Help patient={patient} seconds={seconds} />}
    </section>
  );
}

export function DyingBanners(): ReactNode {
  const { t } = useWords();
  const banners = livingIn(useView())
    .filter(({ outward }) => outward.dying)
    .map((patient) => <Banner key={patient.id} patient={patient} />);
  return (
    <>
      {banners.slice(0, SHOWN)}
      {banners.length > SHOWN && (
        <Disclosure summary={t("time.moreDying", { count: banners.length - SHOWN })}>
          {banners.slice(SHOWN)}
        </Disclosure>
      )}
    </>
  );
}
