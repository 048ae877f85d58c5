import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTextDraft } from "@/client/kit/drafts";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Chip, Chips } from "@/client/ui/chip";
import { Checkbox, NumberField, TextField } from "@/client/ui/fields";
import { percent } from "@/client/ui/figures";
import { Stepper } from "@/client/ui/stepper";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { pyramidIn } from "@/rules/aquarius/wounds/pyramid";
import { LIMITS } from "@/rules/core/limits";
import { chanceToReach } from "@/rules/dice/pool-odds";
import { CharacterChoice } from "../characters/character-choice";
import { Submit } from "../controls/submit";

/** The chance of each row of the pyramid, and of no wound, for one roll. */
function WoundOdds({ dice }: { dice: number }): ReactNode {
  const t = useTranslations("wounds.row");
  const rows = [{ id: "none" as const, exceeds: -1 }, ...pyramidIn(useView())];
  const over = rows.map(({ exceeds }) => chanceToReach(dice, exceeds + 1));
  return (
    <Chips>
      {rows.map(({ id }, index) => {
        const chance = (over[index] ?? 0) - (over[index + 1] ?? 0);
        return chance > 0 && <Chip key={id}>{`${t(id)} ${percent(chance)}`}</Chip>;
      })}
    </Chips>
  );
}

export function DealDamage({
  character,
  onClose,
}: Partial<CharacterProps<FigureView>> & { onClose: () => void }): ReactNode {
  const t = useTranslations("wounds");
  const [characterIds, setIds] = useState(character ? [character.id] : []);
  const [dice, setDice] = useState(4);
  const [times, setTimes] = useState(1);
  const [burn, setBurn] = useState(false);
  const draft = useTextDraft("damage");
  const { text: cause } = draft;

  return (
    <>
      <CharacterChoice label={t("who")} values={characterIds} onChange={setIds} />
      <NumberField label={t("dice")} value={dice} onChange={setDice} min={1} max={100} />
      <WoundOdds dice={dice} />
      <Stepper label={t("times")} value={times} onChange={setTimes} min={1} max={10} />
      <Checkbox label={t("burn")} checked={burn} onChange={setBurn} />
      <TextField label={t("cause")} {...draft.field} maxLength={LIMITS.line} />
      <Submit
        draft={draft}
        command={
          characterIds.length > 0
            ? { type: "damage.deal", characterIds, dice, times, burn, cause }
            : null
        }
        onDone={onClose}
      >
        {characterIds.length === 0 ? t("pickSomeone") : t("deal", { dice })}
      </Submit>
    </>
  );
}
