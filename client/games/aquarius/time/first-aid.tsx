import type { ReactNode } from "react";
import { useRefusal } from "@/client/i18n/hooks";
import { CommandButton } from "@/client/kit/command-button";
import { useCommand, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Disclosure } from "@/client/ui/disclosure";
import { Name } from "@/client/ui/name";
import { OptionCard } from "@/client/ui/option";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { chanceOf, poolSize } from "@/rules/aquarius/checks/pool";
import { REACH } from "@/rules/aquarius/positions/spot";
import { hindrance } from "@/rules/aquarius/rounds/action-plan";
import { reachObstacle } from "@/rules/aquarius/rounds/reach";
import { aidObstacle, aidPool } from "@/rules/aquarius/time/aid";
import { woundDifficulty } from "@/rules/aquarius/time/healing";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { onOneSide } from "@/rules/core/characters/stance";
import type { View } from "@/rules/core/view";
import { livingIn } from "../characters/character-choice";
import { useDeclaration } from "../rounds/declaration";

/** The viewer's characters who could try. */
export function helpersIn(view: View): FigureView[] {
  return livingIn(view).filter(({ sheet, outward }) => sheet && canAct(outward));
}

export function dyingIn(view: View): FigureView[] {
  return livingIn(view).filter(({ outward }) => outward.dying);
}

interface AidProps {
  helper: FigureView;
  patient: FigureView;
  /** Says who helps, for a viewer with several characters. */
  named: boolean;
  onDone?: () => void;
}

export function AidOption({ helper, patient, named, onDone }: AidProps): ReactNode {
  const { t } = useWords();
  const refusal = useRefusal();
  const view = useView();
  const { send, busy } = useCommand();
  const { plan, input, reason, control } = useDeclaration(helper.id);
  if (!helper.sheet) return null;
  const parts = [...aidPool(view, helper.sheet), ...plan.parts];
  const difficulty = woundDifficulty(patient.outward);
  const obstacle =
    hindrance(view, helper.id) ??
    reachObstacle(view, helper.id, patient.id, REACH) ??
    aidObstacle(view, helper.sheet, helper.name);

  async function help(): Promise<void> {
    const ids = { characterId: helper.id, patientId: patient.id };
    if (await send({ type: "dying.aid", ...ids, ...input })) onDone?.();
  }

  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <OptionCard
        primary
        title={named ? t("time.aidBy", { name: helper.name }) : t("time.aid")}
        detail={t("time.poolAgainst", { dice: poolSize(view, parts), difficulty })}
        chance={chanceOf(view, parts, difficulty)}
        reason={obstacle ? refusal(obstacle) : reason}
        busy={busy}
        onClick={() => void help()}
      />
      {!obstacle && !reason && control}
    </div>
  );
}

/** Who helps; the GM may also stop the dying with no roll. */
export function AidChoice({
  patient,
  onClose,
}: {
  patient: FigureView;
  onClose: () => void;
}): ReactNode {
  const { t } = useWords();
  const view = useView();
  const helpers = helpersIn(view);
  const likely = helpers.filter((each) => onOneSide(each, patient) && !hindrance(view, each.id));
  const rest = helpers.filter((helper) => !likely.includes(helper));
  const option = (helper: FigureView): ReactNode => (
    <AidOption
      key={helper.id}
      named={helpers.length > 1}
      helper={helper}
      patient={patient}
      onDone={onClose}
    />
  );
  if (view.viewer.role !== "gm") return helpers.map(option);
  return (
    <>
      {likely.map(option)}
      <CommandButton command={{ type: "dying.end", characterId: patient.id }}>
        {t("time.stopDying")}
      </CommandButton>
      {rest.length > 0 && (
        <Disclosure summary={t("time.otherHelpers", { count: rest.length })}>
          {rest.map(option)}
        </Disclosure>
      )}
    </>
  );
}

/** Among a turn's other actions: a dying foe has no banner to help them from. */
export function TurnAid({
  character,
  onDone,
}: CharacterProps<FigureView> & { onDone: () => void }): ReactNode {
  const { t } = useWords();
  const patients = dyingIn(useView()).filter(({ outward }) => !outward.doomed);
  if (patients.length === 0) return null;
  return (
    <Disclosure summary={t("time.aid")}>
      {patients.map((patient) => (
        <div
          key={patient.id}
          role="group"
          aria-label={patient.name}
          className="flex flex-col gap-1"
        >
          <Name className="font-bold">{patient.name}</Name>
          <AidOption named={false} helper={character} patient={patient} onDone={onDone} />
        </div>
      ))}
    </Disclosure>
  );
}

/** In the GM's menu on a card. */
export function AidTool({
  character,
  onClose,
}: CharacterProps<FigureView> & { onClose: () => void }): ReactNode {
  return <AidChoice patient={character} onClose={onClose} />;
}
