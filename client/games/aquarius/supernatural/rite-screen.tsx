import type { ReactNode } from "react";
import { ConfirmButton } from "@/client/kit/confirm-button";
import { useCommand, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Actions, Button } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { ScreenTitle } from "@/client/ui/headings";
import { OptionCard } from "@/client/ui/option";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { type Part, poolFor, poolSize } from "@/rules/aquarius/checks/pool";
import {
  disharmonyOf,
  isSpoilt,
  nextElement,
  outcomeOdds,
  ritesIn,
} from "@/rules/aquarius/supernatural/disharmony";
import type { Rite } from "@/rules/aquarius/supernatural/rite";
import type { View } from "@/rules/core/view";
import { PoolChips } from "../checks/pool-chips";
import { useDeclaration } from "../rounds/declaration";
import { Checklist } from "./checklist";
import { ElementOptions } from "./element-options";
import { Outcomes } from "./outcomes";
import { Sigil } from "./sigil";

interface RiteProps {
  rite: Rite;
  leader: FigureView;
}

export function magicOf(view: View, { sheet }: FigureView, extra: Part[] = []): Part[] {
  return sheet ? [...poolFor(view, sheet, { skill: "magic" }), ...extra] : [];
}

function Working({ rite, leader }: RiteProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { send, busy } = useCommand();
  const { plan, input, reason, control } = useDeclaration(leader.id);
  const { id: riteId, ritual } = rite;
  const spoilt = isSpoilt(rite);
  const element = spoilt ? undefined : nextElement(rite);
  const parts = magicOf(view, leader, element ? [] : plan.parts);
  return (
    <section aria-label={localized(ritual.name)} className="flex flex-1 flex-col gap-2.5">
      <ScreenTitle
        eyebrow={t("rituals.eyebrow", { difficulty: ritual.difficulty })}
        aside={element && t("rituals.ifAllGoesWell")}
      >
        {localized(ritual.name)}
      </ScreenTitle>
      <Card className="flex items-center gap-3 py-2 pl-2">
        <Sigil rite={rite} />
        <Outcomes rite={rite} parts={parts} />
      </Card>
      <Checklist elements={ritual.elements} steps={rite.steps} />
      <Actions>
        {element ? (
          <ElementOptions rite={rite} element={element} leader={leader} />
        ) : (
          <>
            {!spoilt && <PoolChips parts={parts} />}
            {control}
            {reason && <p className="text-sm text-quiet">{reason}</p>}
            <Button
              variant="primary"
              size="large"
              busy={busy}
              disabled={!!reason}
              onClick={() => void send({ type: "ritual.cast", riteId, ...input })}
            >
              {spoilt ? t("rituals.faceIt") : t("rituals.cast", { dice: poolSize(view, parts) })}
            </Button>
          </>
        )}
        <div className="flex gap-2 text-sm *:flex-1">
          {!spoilt && (
            <Button
              variant="ghost"
              busy={busy}
              onClick={() => void send({ type: "ritual.keep", riteId })}
            >
              {t("rituals.keep")}
            </Button>
          )}
          {(!spoilt || view.viewer.role === "gm") && (
            <ConfirmButton
              label={t("rituals.abandon")}
              question={t("rituals.abandonTitle", { ritual: localized(ritual.name) })}
              command={{ type: "ritual.abandon", riteId }}
            >
              {t("rituals.abandonText", { done: rite.steps.length, count: ritual.elements.length })}
            </ConfirmButton>
          )}
        </div>
      </Actions>
    </section>
  );
}

function Kept({ rite, leader }: RiteProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { send } = useCommand();
  const { ritual, steps } = rite;
  const odds = outcomeOdds(view, magicOf(view, leader), rite);
  const progress = { done: steps.length, count: ritual.elements.length, level: disharmonyOf(rite) };
  return (
    <OptionCard
      title={localized(ritual.name)}
      detail={t(nextElement(rite) ? "rituals.keptHalfway" : "rituals.keptReady", progress)}
      chance={odds.clean + odds.tainted}
      onClick={() => void send({ type: "ritual.keep", riteId: rite.id, kept: false })}
    />
  );
}

/** A mage's rites: those in hand, then those kept prepared. */
export function OwnRites({ character: leader }: CharacterProps<FigureView>): ReactNode {
  return ritesIn(useView())
    .filter(({ leaderId }) => leaderId === leader.id)
    .sort((a, b) => Number(a.kept) - Number(b.kept))
    .map((rite) =>
      rite.kept ? (
        <Kept key={rite.id} rite={rite} leader={leader} />
      ) : (
        <Working key={rite.id} rite={rite} leader={leader} />
      ),
    );
}
