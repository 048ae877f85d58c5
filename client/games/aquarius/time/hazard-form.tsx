import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { ChoiceGrid, Segmented } from "@/client/ui/choices";
import { Checkbox, NumberField } from "@/client/ui/fields";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { isBurn } from "@/rules/aquarius/time/dues";
import { fallDice, LONGEST_FALL } from "@/rules/aquarius/time/heights";
import { NEED_TERMS } from "@/rules/aquarius/time/needs";
import type { FireTable } from "@/rules/aquarius/time/tables";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import type { AnyCommand } from "@/rules/registry";
import { CharacterChoice } from "../characters/character-choice";
import { Submit } from "../controls/submit";
import { LASTING, type Lasting } from "./hazards";

type Hazard = Lasting | "fall";

interface Draft {
  hazard: Hazard;
  characterIds: string[];
  dice: number;
  rounds: number;
  ectoplasmic: boolean;
  metres: number;
  /** In the need's own unit: minutes, hours or days. */
  already: number;
}

function commandOf({
  hazard,
  characterIds,
  dice,
  rounds,
  ectoplasmic,
  metres,
  already,
}: Draft): AnyCommand {
  if (hazard === "fall") return { type: "hazard.fall", characterIds, metres };
  if (hazard === "fire") return { type: "hazard.fire", characterIds, dice };
  if (hazard === "acid") return { type: "hazard.acid", characterIds, dice, rounds, ectoplasmic };
  const seconds = already * NEED_TERMS[hazard].every;
  return { type: "hazard.deprive", characterIds, need: hazard, already: seconds };
}

function Terms({
  draft,
  change,
}: {
  draft: Draft;
  change: (part: Partial<Draft>) => void;
}): ReactNode {
  const t = useTranslations("time.hazard");
  const localized = useLocalized();
  const view = useView();
  const { hazard, dice, metres } = draft;
  if (hazard === "fall") {
    return (
      <NumberField
        label={t("metres")}
        hint={t("fallDice", { dice: fallDice(view, metres) })}
        min={0.1}
        max={LONGEST_FALL}
        step={"any"}
        value={metres}
        onChange={(value) => change({ metres: value })}
      />
    );
  }
  if (!isBurn(hazard)) {
    return (
      <NumberField
        label={t("already", { need: hazard })}
        hint={t(`rule.${hazard}`)}
        min={0}
        max={365}
        value={draft.already}
        onChange={(already) => change({ already })}
      />
    );
  }
  const fires = rowsOf<FireTable>(view, "fires");
  return (
    <>
      <ChoiceGrid
        label={t("strength")}
        options={fires.map(({ id, name, least, most }) => ({
          value: id,
          title: localized(name),
          detail: `${least === most ? least : `${least}–${most}`}d6`,
        }))}
        value={fires.find(({ least, most }) => least <= dice && dice <= most)?.id}
        onChange={(id) => change({ dice: fires.find((row) => row.id === id)?.least ?? dice })}
      />
      <NumberField
        label={t("dice")}
        min={1}
        max={100}
        value={dice}
        onChange={(value) => change({ dice: value })}
      />
      {hazard === "acid" && (
        <>
          <Segmented
            label={t("rounds")}
            options={[2, 3].map((value) => ({ value, title: value }))}
            value={draft.rounds}
            onChange={(rounds) => change({ rounds })}
          />
          <Checkbox
            label={t("ectoplasmic")}
            checked={draft.ectoplasmic}
            onChange={(ectoplasmic) => change({ ectoplasmic })}
          />
        </>
      )}
    </>
  );
}

export function HazardForm(
  props: Partial<CharacterProps<FigureView>> & { onClose: () => void },
): ReactNode {
  const t = useTranslations("time.hazard");
  const [draft, setDraft] = useState<Draft>({
    hazard: "fall",
    characterIds: props.character ? [props.character.id] : [],
    dice: 5,
    rounds: 2,
    ectoplasmic: false,
    metres: 10,
    already: 0,
  });
  const change = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  const nobody = draft.characterIds.length === 0;

  return (
    <>
      <ChoiceGrid<Hazard>
        columns={4}
        className="text-sm max-wide:[&>div]:grid-cols-2"
        label={t("what")}
        options={(["fall", ...LASTING] as const).map((value) => ({
          value,
          title: t(`kind.${value}`),
        }))}
        value={draft.hazard}
        onChange={(hazard) => change({ hazard, already: 0 })}
      />
      <CharacterChoice
        label={t("who")}
        values={draft.characterIds}
        onChange={(characterIds) => change({ characterIds })}
      />
      <Terms key={draft.hazard} draft={draft} change={change} />
      <Submit command={nobody ? null : commandOf(draft)} onDone={props.onClose}>
        {nobody ? t("pickSomeone") : t("submit", { hazard: draft.hazard })}
      </Submit>
    </>
  );
}
