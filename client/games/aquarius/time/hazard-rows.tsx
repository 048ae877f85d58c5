import type { ReactNode } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useWords, type Words } from "@/client/kit/words";
import { ProgressBar } from "@/client/ui/bars";
import { Button } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { timeIn } from "@/rules/aquarius/time/calendar";
import { isBurn, type Body, nextDue } from "@/rules/aquarius/time/dues";
import { limitOf } from "@/rules/aquarius/time/needs";
import type { View } from "@/rules/core/view";
import { livingIn } from "../characters/character-choice";
import { hazardsOn, type Lasting } from "./hazards";
import { spanText, whenText } from "@/rules/aquarius/time/moments";

/** How much of what the body can bear is gone, from 0 to 1, and the same in words. */
function gauge(
  view: View,
  body: Body,
  hazard: Lasting,
  words: Words,
): { used: number; text: string } {
  const { t } = words;
  const { sheet } = body;
  const now = (hazard === "sleep" ? sheet.vigilPausedAt : null) ?? timeIn(view);
  if (isBurn(hazard)) {
    const values = { dice: sheet[hazard]?.dice ?? 0, rounds: sheet.acid?.rounds ?? 0 };
    return { used: 1, text: t(`time.hazard.${hazard}Gauge`, values) };
  }
  const since = sheet.without[hazard]?.since ?? now;
  const limit = limitOf(sheet, hazard) ?? now;
  if (now < limit) {
    const text = t("time.hazard.left", { span: spanText(limit - now, words) });
    return { used: (now - since) / (limit - since), text };
  }
  const next = nextDue(view, body, now, [hazard]);
  const text = next ? t("time.hazard.checkIn", { when: whenText(next.at - now, words) }) : "";
  return { used: 1, text };
}

export function HazardRows({
  character,
  named,
}: CharacterProps<FigureView> & { named?: boolean }): ReactNode {
  const words = useWords();
  const view = useView();
  const { send, busy } = useCommand();
  const { id, name, sheet } = character;
  if (!sheet) return null;
  return hazardsOn(sheet).map((hazard) => {
    const { used, text } = gauge(view, { id, sheet }, hazard, words);
    const label = [...(named ? [name] : []), words.t(`time.hazard.kind.${hazard}`)].join(" · ");
    return (
      <div key={hazard} className="flex items-center gap-3">
        <div className="min-w-0 flex-1">
          <ProgressBar
            label={label}
            text={text}
            value={used}
            max={1}
            tone={used < 1 ? "amber" : "harm"}
          />
        </div>
        {view.viewer.role === "gm" && (
          <Button
            className="w-36 text-sm"
            busy={busy}
            onClick={() => void send({ type: "hazard.end", characterIds: [id], hazard })}
          >
            {words.t(`time.hazard.end.${hazard}`)}
          </Button>
        )}
      </div>
    );
  });
}

/** Whatever is wearing down the characters whose sheets this viewer has. */
export function HazardPanel(): ReactNode {
  const { t } = useWords();
  return (
    <Panel title={t("time.hazard.running")}>
      {livingIn(useView()).map((character) => (
        <HazardRows key={character.id} named character={character} />
      ))}
    </Panel>
  );
}
