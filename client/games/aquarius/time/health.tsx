import type { ReactNode } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { ProgressBar } from "@/client/ui/bars";
import { Button } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import { figureIn } from "@/rules/aquarius/characters/figures";
import type { FigureView, Sheet } from "@/rules/aquarius/characters/sheet";
import { dayOf, timeIn } from "@/rules/aquarius/time/calendar";
import type { Cares } from "@/rules/aquarius/time/care";
import { easingTimes, stepOf } from "@/rules/aquarius/time/healing";
import { FULL_SLEEP } from "@/rules/aquarius/time/needs";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { pyramidIn, WOUND_ROWS } from "@/rules/aquarius/wounds/pyramid";
import { nextRollText } from "./care-words";
import { HazardRows } from "./hazard-rows";
import { spanText, whenText } from "@/rules/aquarius/time/moments";

function WoundClocks({ sheet }: { sheet: Sheet }): ReactNode {
  const words = useWords();
  const { t } = words;
  const view = useView();
  const paused = sheet.healingPausedAt !== null;
  const now = sheet.healingPausedAt ?? timeIn(view);
  const times = easingTimes(pyramidIn(view), sheet, now);
  const worstFirst = sheet.wounds.toSorted(
    (a, b) => WOUND_ROWS.indexOf(b.row) - WOUND_ROWS.indexOf(a.row),
  );
  return (
    <>
      {paused && sheet.wounds.length > 0 && (
        <p className="text-sm text-harm">
          {t(sheet.dying ? "time.health.pausedDying" : "time.health.paused")}
        </p>
      )}
      {worstFirst.map((wound) => {
        const at = times.get(wound.id) ?? now;
        const since = wound.since ?? now;
        const row = t(`wounds.row.${wound.row}`);
        const values = {
          row: wound.row,
          span: spanText(at - Math.max(now, since), words),
          when: whenText(at - Math.max(now, since), words),
          day: dayOf(at),
        };
        return (
          <div key={wound.id}>
            <ProgressBar
              label={wound.burn ? t("wounds.burnt", { wound: row }) : row}
              text={t(paused ? "time.health.toGo" : "time.health.eases", values)}
              value={Math.max(0, now - since)}
              max={at - since}
              tone="good"
            />
            {at > since + stepOf(wound) && (
              <p className="text-xs text-quiet">{t("time.health.waits")}</p>
            )}
            {wound.treated && <p className="text-xs text-quiet">{t("time.health.treatedOnce")}</p>}
          </div>
        );
      })}
    </>
  );
}

function CareLine({ character }: CharacterProps<FigureView>): ReactNode {
  const words = useWords();
  const { t } = words;
  const view = useView();
  const { send, busy } = useCommand();
  const { id, outward } = character;
  const care = view.find<Cares>("care", id);
  if (!care) return null;
  const doctor = figureIn(view, care.doctorId ?? "")?.name ?? t("table.someone");
  const when = nextRollText(view, character, words);
  return (
    <div className="flex items-center justify-between gap-3 text-sm">
      <p className="min-w-0">{t("time.health.care", { doctor, when })}</p>
      <Button
        className="shrink-0"
        disabled={view.viewer.role !== "gm" && !canAct(outward)}
        busy={busy}
        onClick={() => void send({ type: "treatment.end", patientId: id })}
      >
        {t("time.care.end")}
      </Button>
    </div>
  );
}

/** What the clock has in store for one character. */
export function Health({ character }: CharacterProps<FigureView>): ReactNode {
  const words = useWords();
  const { t } = words;
  const view = useView();
  const { send, busy } = useCommand();
  const { id: characterId, sheet } = character;
  if (!sheet) return null;
  const slept = sheet.restingSince === null ? null : timeIn(view) - sheet.restingSince;
  return (
    <Panel title={t("time.health.title")}>
      <WoundClocks sheet={sheet} />
      <CareLine character={character} />
      {slept !== null && (
        <ProgressBar
          label={t("time.health.resting")}
          text={t("time.hazard.left", { span: spanText(Math.max(0, FULL_SLEEP - slept), words) })}
          value={slept}
          max={FULL_SLEEP}
          tone={"good"}
        />
      )}
      <HazardRows character={character} />
      {view.viewer.role === "gm" && (
        <div className="flex flex-wrap gap-2 empty:hidden">
          {sheet.wounds.some(({ burn }) => !burn) && (
            <Button
              busy={busy}
              onClick={() => void send({ type: "wound.regenerate", characterId })}
            >
              {t("time.health.regenerate")}
            </Button>
          )}
          {sheet.awareness === "asleep" && (
            <Button busy={busy} onClick={() => void send({ type: "sleep.end", characterId })}>
              {t("time.health.wake")}
            </Button>
          )}
        </div>
      )}
    </Panel>
  );
}
