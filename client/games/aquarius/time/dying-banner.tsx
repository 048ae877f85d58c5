import { clsx } from "clsx";
import { HeartPulse } from "lucide-react";
import type { ReactNode } from "react";
import { useCommand, useTable, useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import { useWide } from "@/client/ui/device";
import { percent } from "@/client/ui/figures";
import { Name } from "@/client/ui/name";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { chanceOf, poolFor } from "@/rules/aquarius/checks/pool";
import { hindrance } from "@/rules/aquarius/rounds/action-plan";
import { fightIn } from "@/rules/aquarius/rounds/order";
import { timeIn } from "@/rules/aquarius/time/calendar";
import type { Clock } from "@/rules/aquarius/time/clock";
import { nextBeat } from "@/rules/aquarius/time/dues";
import { woundDifficulty } from "@/rules/aquarius/time/healing";
import { MINUTE } from "@/rules/aquarius/time/units";
import { facesParty } from "@/rules/core/characters/stance";
import { isBlocked } from "@/rules/core/prompts/waiting";
import { DialogButton } from "../controls/dialog-button";
import { AidChoice, AidOption, dyingIn, helpersIn } from "./first-aid";
import { whenText } from "@/rules/aquarius/time/moments";

function Help({ patient, seconds }: { patient: FigureView; seconds: number }): ReactNode {
  const { t } = useWords();
  const view = useView();
  const { send, busy } = useCommand();
  const title = t("time.aidFor", { name: patient.name });
  const gm = view.viewer.role === "gm";
  const helpers = helpersIn(view).filter(({ id }) => !isBlocked(view, id));
  // In a fight the screen belongs to the turn, and first aid is only one of its choices.
  if (fightIn(view)) {
    if (!gm && helpers.every(({ id }) => hindrance(view, id))) return null;
    return (
      <DialogButton variant="danger" className="px-2! text-sm" label={t("time.help")} title={title}>
        {(close) => <AidChoice patient={patient} onClose={close} />}
      </DialogButton>
    );
  }
  if (!gm) {
    return (
      <div className="flex flex-col gap-1.5 empty:hidden max-wide:w-full wide:w-80">
        {helpers.map((helper) => (
          <AidOption key={helper.id} named={helpers.length > 1} helper={helper} patient={patient} />
        ))}
      </div>
    );
  }
  // Otherwise the rest of a span that stopped short brings the check.
  const idle = view.one<Clock>("clock").heading === null;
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

function Patient({ patient }: { patient: FigureView }): ReactNode {
  const words = useWords();
  const { t } = words;
  const view = useView();
  const { readOnly } = useTable();
  const brief = !useWide() && fightIn(view) !== undefined;
  const { name, sheet, outward } = patient;
  if (!outward.dying) return null;
  const seconds = nextBeat(outward.dying, MINUTE, timeIn(view)) - timeIn(view);
  const difficulty = woundDifficulty(outward);
  const chance =
    sheet && chanceOf(view, poolFor(view, sheet, { attribute: "endurance" }), difficulty);
  return (
    <section
      aria-label={t("time.isDying", { name })}
      className="flex min-w-0 grow flex-wrap items-center gap-x-2 gap-y-1 rounded-xl border border-harm bg-harm/12 py-0.5 pr-0.5 pl-2"
    >
      <HeartPulse
        aria-hidden
        size={22}
        className="shrink-0 text-harm max-sm:hidden motion-safe:animate-pulse"
      />
      <div className="min-w-0 flex-1 basis-36">
        <p role="alert" className="flex gap-1 font-serif leading-5 font-bold text-harm">
          <Name>{name}</Name> <span className="shrink-0">{t("time.dies")}</span>
        </p>
        <p className={clsx("text-xs", fightIn(view) && "truncate")}>
          {outward.doomed
            ? t("time.awaitsWord")
            : t(brief ? "time.checkIn" : "time.nextCheck", {
                when: whenText(seconds, words),
                difficulty,
              })}
          {!outward.doomed &&
            chance !== null &&
            ` · ${t("time.toPass", { chance: percent(chance) })}`}
        </p>
      </div>
      {!outward.doomed && !readOnly && <Help patient={patient} seconds={seconds} />}
    </section>
  );
}

function rowsFor(patients: FigureView[]): ReactNode[] {
  return patients.map((patient) => <Patient key={patient.id} patient={patient} />);
}

/** One line across the screen, however many friends are dying. */
export function DyingBanner(): ReactNode {
  const { t } = useWords();
  const friends = dyingIn(useView()).filter((each) => !facesParty(each));
  const room = useWide() ? 2 : 1;
  const more = friends.length - room;
  return (
    <div className="flex gap-1.5 [&>section]:basis-0">
      {rowsFor(friends.slice(0, room))}
      {more > 0 && (
        <DialogButton
          variant="danger"
          className="px-2!"
          label={`+${more}`}
          aria-label={t("time.moreDying", { count: more })}
          title={t("time.theDying")}
        >
          {() => rowsFor(friends)}
        </DialogButton>
      )}
    </div>
  );
}

/** Outside a fight, where there is no order to mark them in. */
export function DyingFoes(): ReactNode {
  const { t } = useWords();
  const foes = dyingIn(useView()).filter(facesParty);
  return <Panel title={t("time.theDying")}>{rowsFor(foes)}</Panel>;
}
