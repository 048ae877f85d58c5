import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { ChoiceGrid } from "@/client/ui/choices";
import { NumberField } from "@/client/ui/fields";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { poolFor } from "@/rules/aquarius/checks/pool";
import {
  type Jump,
  jumpDifficulty,
  JUMPS,
  LONGEST_JUMP,
  PER_METRE,
} from "@/rules/aquarius/time/heights";
import { PoolPreview } from "../checks/pool-preview";
import { Submit } from "../controls/submit";
import { useDeclaration } from "../rounds/declaration";

export function JumpForm({
  character,
  onClose,
}: CharacterProps<FigureView> & { onClose: () => void }): ReactNode {
  const t = useTranslations("time.jump");
  const view = useView();
  const { plan, input, reason, control } = useDeclaration(character.id);
  const [jump, setJump] = useState<Jump>("long-running");
  const [metres, setMetres] = useState(3);
  if (!character.sheet) return null;
  const parts = [...poolFor(view, character.sheet, { skill: "athletics" }), ...plan.parts];

  return (
    <>
      <ChoiceGrid
        label={t("how")}
        options={JUMPS.map((value) => ({
          value,
          title: t(`kind.${value}`),
          detail: t("perMetre", { difficulty: PER_METRE[value] }),
        }))}
        value={jump}
        onChange={setJump}
      />
      <NumberField
        label={t("metres")}
        min={0.1}
        max={LONGEST_JUMP}
        step="any"
        value={metres}
        onChange={setMetres}
      />
      {control}
      <PoolPreview parts={parts} difficulty={jumpDifficulty(jump, metres)} />
      <Submit
        command={{ type: "jump.roll", characterId: character.id, jump, metres, ...input }}
        reason={reason}
        onDone={onClose}
      >
        {t("go", { metres })}
      </Submit>
    </>
  );
}
