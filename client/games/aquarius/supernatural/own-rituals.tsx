import type { ReactNode } from "react";
import { useRefusal } from "@/client/i18n/hooks";
import { useCommand, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Panel } from "@/client/ui/card";
import { OptionCard } from "@/client/ui/option";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { canRoll, chanceOf, poolFor, poolSize, testName } from "@/rules/aquarius/checks/pool";
import { hindrance } from "@/rules/aquarius/rounds/action-plan";
import { type Obstacle, obstacle } from "@/rules/aquarius/rounds/obstacle";
import { fighterIn } from "@/rules/aquarius/rounds/order";
import { outcomeOdds, ritesIn } from "@/rules/aquarius/supernatural/disharmony";
import { RITUAL_PRICE, ritualsIn } from "@/rules/aquarius/supernatural/ritual-list";
import type { View } from "@/rules/core/view";
import { DialogButton } from "../controls/dialog-button";
import { RitualPage } from "./ritual-page";

type Props = CharacterProps<FigureView> & { onClose: () => void };

function untrained(view: View, { name, sheet }: FigureView, skill: string): Obstacle | null {
  if (sheet && canRoll(view, sheet, { skill })) return null;
  return obstacle("untrained", { name, skill: testName(view, { skill }) });
}

function studyObstacle(view: View, character: FigureView): Obstacle | null {
  const { id, name, sheet } = character;
  const xp = sheet?.xp ?? 0;
  if (fighterIn(view, id)) return obstacle("no-time-to-study", { name });
  if (xp < RITUAL_PRICE) return obstacle("not-enough-xp", { name, price: RITUAL_PRICE, xp });
  return hindrance(view, id) ?? untrained(view, character, "esoterics");
}

function Study({ character, onClose }: Props): ReactNode {
  const { t } = useWords();
  const refusal = useRefusal();
  const view = useView();
  const { send, busy } = useCommand();
  const { id: characterId, sheet } = character;
  if (!sheet) return null;
  const unlearnt = ritualsIn(view).filter(({ id }) => !sheet.rituals.includes(id));
  const parts = poolFor(view, sheet, { skill: "esoterics" });
  const stopped = studyObstacle(view, character);
  async function learn(ritualId: string): Promise<void> {
    if (await send({ type: "ritual.learn", characterId, ritualId })) onClose();
  }
  if (unlearnt.length === 0) return <p className="text-quiet">{t("rituals.nothingToLearn")}</p>;
  return unlearnt.map((ritual) => (
    <RitualPage key={ritual.id} ritual={ritual}>
      <OptionCard
        title={t("rituals.study", { price: RITUAL_PRICE })}
        detail={t("rituals.studyHint", {
          dice: poolSize(view, parts),
          difficulty: ritual.learning,
        })}
        chance={chanceOf(view, parts, ritual.learning)}
        reason={stopped && refusal(stopped)}
        busy={busy}
        onClick={() => void learn(ritual.id)}
      />
    </RitualPage>
  ));
}

export function BeginRitual({ character, onClose }: Props): ReactNode {
  const { t, localized } = useWords();
  const refusal = useRefusal();
  const view = useView();
  const { send, busy } = useCommand();
  const { id: characterId, name, sheet } = character;
  if (!sheet) return null;
  const parts = poolFor(view, sheet, { skill: "magic" });
  const begun = ritesIn(view).filter(({ leaderId }) => leaderId === characterId);
  async function begin(ritualId: string): Promise<void> {
    if (await send({ type: "ritual.start", characterId, ritualId })) onClose();
  }
  return ritualsIn(view)
    .filter(({ id }) => sheet.rituals.includes(id))
    .map((ritual) => {
      const odds = outcomeOdds(view, parts, { ritual, steps: [] });
      const stopped = begun.some((rite) => rite.ritual.id === ritual.id)
        ? obstacle("ritual-already-begun", { name, ritual: ritual.name })
        : (hindrance(view, characterId) ?? untrained(view, character, "magic"));
      return (
        <OptionCard
          key={ritual.id}
          title={localized(ritual.name)}
          detail={`${localized(ritual.effect)} ${t("rituals.elementCount", { count: ritual.elements.length })}. ${t("rituals.chanceIfWhole")}`}
          chance={odds.clean + odds.tainted}
          reason={stopped && refusal(stopped)}
          busy={busy}
          onClick={() => void begin(ritual.id)}
        />
      );
    });
}

/** The sheet's page of rituals. */
export function OwnRituals({ character }: CharacterProps<FigureView>): ReactNode {
  const { t } = useWords();
  const known = ritualsIn(useView()).filter(({ id }) => character.sheet?.rituals.includes(id));
  return (
    <Panel title={t("rituals.title")}>
      <div className="flex flex-col">
        {known.map((ritual) => (
          <RitualPage key={ritual.id} ritual={ritual} />
        ))}
        {known.length === 0 && <p className="text-sm text-quiet">{t("rituals.noneKnown")}</p>}
      </div>
      {character.status === "active" && (
        <DialogButton className="print:hidden" label={t("rituals.learn")}>
          {(close) => <Study character={character} onClose={close} />}
        </DialogButton>
      )}
    </Panel>
  );
}
