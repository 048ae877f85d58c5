import type { ReactNode } from "react";
import { useRefusal } from "@/client/i18n/hooks";
import { useCommand, useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { OptionCard, type OptionCardProps } from "@/client/ui/option";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import {
  canRoll,
  chanceOf,
  type Part,
  poolFor,
  poolSize,
  testName,
} from "@/rules/aquarius/checks/pool";
import { CIRCLE } from "@/rules/aquarius/positions/spot";
import { reachObstacle } from "@/rules/aquarius/rounds/reach";
import type { Rite } from "@/rules/aquarius/supernatural/rite";
import type { Element } from "@/rules/aquarius/supernatural/ritual";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { livingIn } from "../characters/character-choice";
import { useDeclaration } from "../rounds/declaration";
import { DialogButton } from "../controls/dialog-button";

interface PerformProps extends OptionCardProps {
  element: Element;
  performer: FigureView;
  extra: Part[];
}

/** Performing an element, with its pool and chance if it has a check. */
export function PerformOption({
  element: { check },
  performer,
  extra,
  reason,
  ...option
}: PerformProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { name, sheet } = performer;
  if (!check || !sheet)
    return <OptionCard primary detail={t("rituals.noRoll")} reason={reason} {...option} />;
  const parts = [...poolFor(view, sheet, check), ...extra];
  const skill = localized(testName(view, check));
  return (
    <OptionCard
      primary
      detail={`${skill}: ${t("time.poolAgainst", { dice: poolSize(view, parts), difficulty: check.difficulty })}`}
      chance={chanceOf(view, parts, check.difficulty)}
      reason={
        reason ?? (canRoll(view, sheet, check) ? null : t("refusal.untrained", { name, skill }))
      }
      {...option}
    />
  );
}

interface ElementProps {
  rite: Rite;
  element: Element;
  leader: FigureView;
}

function AskForHelp({
  rite,
  leader,
  onClose,
}: Omit<ElementProps, "element"> & { onClose: () => void }): ReactNode {
  const { t } = useWords();
  const { send, busy } = useCommand();
  const refusal = useRefusal();
  const view = useView();
  const others = livingIn(view).filter(({ id, outward }) => id !== leader.id && canAct(outward));
  async function ask(helperId: string): Promise<void> {
    if (await send({ type: "ritual.ask", riteId: rite.id, element: rite.steps.length, helperId }))
      onClose();
  }
  return (
    <>
      <p className="text-sm text-quiet">
        {t(others.length > 0 ? "rituals.askHint" : "rituals.nobodyToAsk")}
      </p>
      {others.map(({ id, name }) => {
        const tooFar = reachObstacle(view, leader.id, id, CIRCLE);
        return (
          <OptionCard
            key={id}
            title={name}
            reason={tooFar && refusal(tooFar)}
            busy={busy}
            onClick={() => void ask(id)}
          />
        );
      })}
    </>
  );
}

/** What the leader can do about the next element. */
export function ElementOptions({ rite, element, leader }: ElementProps): ReactNode {
  const { t } = useWords();
  const { send, busy } = useCommand();
  const { plan, input, reason, control } = useDeclaration(leader.id);
  const step = { riteId: rite.id, element: rite.steps.length };
  if (rite.waiting === "roll") return <p className="text-quiet">{t("rituals.waitingForRoll")}</p>;
  return (
    <>
      {rite.waiting === "helper" && (
        <p className="text-sm text-amber">{t("rituals.waitingForHelp")}</p>
      )}
      {element.helper ? (
        <DialogButton
          variant={rite.waiting ? "plain" : "primary"}
          size="large"
          label={t("rituals.ask")}
        >
          {(close) => <AskForHelp rite={rite} leader={leader} onClose={close} />}
        </DialogButton>
      ) : (
        <>
          {control}
          <PerformOption
            element={element}
            reason={reason}
            busy={busy}
            title={t("rituals.perform", { number: step.element + 1 })}
            performer={leader}
            extra={plan.parts}
            onClick={() => void send({ type: "ritual.perform", ...step, ...input })}
          />
        </>
      )}
      <Button
        variant={element.price === null ? "danger" : "plain"}
        busy={busy}
        onClick={() => void send({ type: "ritual.skip", ...step })}
      >
        {element.price === null
          ? t("rituals.skipMandatory")
          : t("rituals.skip", { price: element.price })}
      </Button>
    </>
  );
}
