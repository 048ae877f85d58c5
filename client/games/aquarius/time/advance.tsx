import { ArrowRight } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import { ErrorText } from "@/client/ui/fields";
import { OptionCard } from "@/client/ui/option";
import { PinnedActions } from "@/client/ui/pinned-actions";
import { timeIn } from "@/rules/aquarius/time/calendar";
import type { Clock } from "@/rules/aquarius/time/clock";
import { type Forecast, forecast } from "@/rules/aquarius/time/forecast";
import { MINUTE } from "@/rules/aquarius/time/units";
import { ownScenes } from "@/rules/core/scenes/lookup";
import type { View } from "@/rules/core/view";
import { ForecastList } from "./forecast";
import { momentText, spanText, whenText } from "@/rules/aquarius/time/moments";
import { secondsOf, type Span, SpanPicker } from "./span-picker";

/** Every running scene, since time passes in all of them. The one whose clock is furthest behind is first. */
function useScenes(): View[] {
  const view = useView();
  return useMemo(
    () =>
      ownScenes(view)
        .map((id) => view.at(id))
        .sort((a, b) => timeIn(a) - timeIn(b)),
    [view],
  );
}

function useForecast(until: number): Forecast & { from: number } {
  const scenes = useScenes();
  return useMemo(
    () => ({ ...forecast(scenes, until), from: Math.min(...scenes.map(timeIn)) }),
    [scenes, until],
  );
}

interface GoProps {
  from: number;
  seconds: number;
  ahead: ReturnType<typeof useForecast>;
  onGone?: () => void;
}

function Go({ from, seconds, ahead, onGone }: GoProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const { send, busy, error } = useCommand({ inline: true });
  async function go(checks: "stop" | "roll"): Promise<void> {
    if (await send({ type: "clock.advance", from, seconds, checks })) onGone?.();
  }
  return (
    <>
      <ErrorText>{error}</ErrorText>
      {ahead.firstRoll === null ? (
        <Button variant="primary" size="large" busy={busy} onClick={() => void go("stop")}>
          {t("time.go", { span: spanText(seconds, words) })}
        </Button>
      ) : (
        <div className="grid gap-2 @md:grid-cols-2">
          <OptionCard
            primary
            title={t("time.stopAtChecks")}
            detail={t("time.stopAtChecksHint", {
              when: whenText(ahead.firstRoll.wait, words),
            })}
            busy={busy}
            onClick={() => void go("stop")}
          />
          <OptionCard
            title={t("time.rollAll")}
            detail={t("time.rollAllHint")}
            busy={busy}
            onClick={() => void go("roll")}
          />
        </div>
      )}
    </>
  );
}

export function Advance({ onClose }: { onClose: () => void }): ReactNode {
  const words = useWords();
  const view = useView();
  const now = timeIn(view);
  // The time that the GM came to move, so that another GM's move is not repeated by accident.
  const [seen, setSeen] = useState(now);
  const [span, setSpan] = useState<Span>({ preset: "hour", amount: 10, unit: "minute" });
  const latest = useScenes().at(-1) ?? view;
  const seconds = secondsOf(latest, span);
  const until = timeIn(latest) + seconds;
  const ahead = useForecast(until);
  const exact = until - now < MINUTE;
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-2 font-serif text-xl font-bold">
        <span className="text-quiet">{momentText(now, words, exact)}</span>
        <ArrowRight aria-hidden size={18} className="text-quiet" />
        <span className="text-amber">{momentText(until, words, exact)}</span>
      </p>
      <SpanPicker span={span} onChange={setSpan} />
      <ForecastList forecast={ahead} from={ahead.from} until={until} />
      {seen === now ? (
        <PinnedActions>
          <Go from={now} seconds={seconds} ahead={ahead} onGone={onClose} />
        </PinnedActions>
      ) : (
        <div role="status" className="flex flex-wrap items-center justify-between gap-2">
          <p className="text-amber">{words.t("time.movedMeanwhile")}</p>
          <Button onClick={() => setSeen(now)}>{words.t("time.moveAgain")}</Button>
        </div>
      )}
    </>
  );
}

/** The clock has stopped short of where the GM sent it. */
export function Stopped(): ReactNode {
  const words = useWords();
  const { now, heading } = useView().one<Clock>("clock");
  const until = heading ?? now;
  const ahead = useForecast(until);
  const { send, busy } = useCommand();
  return (
    <Panel
      title={words.t("time.stopped")}
      aside={words.t("time.heading", {
        moment: momentText(until, words),
        span: spanText(until - now, words),
      })}
    >
      <Go from={now} seconds={until - now} ahead={ahead} />
      <Button variant="ghost" busy={busy} onClick={() => void send({ type: "clock.halt" })}>
        {words.t("time.halt")}
      </Button>
    </Panel>
  );
}
