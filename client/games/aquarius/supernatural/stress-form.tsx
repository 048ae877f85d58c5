import { type ReactNode, useState } from "react";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { MultiChoiceGrid } from "@/client/ui/choices";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { poolFor, poolSize } from "@/rules/aquarius/checks/pool";
import { livingIn } from "../characters/character-choice";
import { DifficultyPicker } from "../checks/difficulty-picker";
import { PoolPreview } from "../checks/pool-preview";
import { Submit } from "../controls/submit";

const MOST_NEARBY = 100;

export function StressForm({
  character,
  onClose,
}: CharacterProps<FigureView> & { onClose: () => void }): ReactNode {
  const { t } = useWords();
  const view = useView();
  const others = livingIn(view).filter(({ id }) => id !== character.id);
  const [nearbyIds, setNearby] = useState(
    others.flatMap(({ id, hidden }) => (hidden ? [] : id)).slice(0, MOST_NEARBY),
  );
  const [difficulty, setDifficulty] = useState(15);
  if (!character.sheet) return null;
  const parts = poolFor(view, character.sheet, { attribute: "confidence" });

  return (
    <>
      <DifficultyPicker value={difficulty} onChange={setDifficulty} />
      <MultiChoiceGrid
        label={t("psychic.nearby")}
        options={others.map(({ id, name }) => ({ value: id, title: name }))}
        values={nearbyIds}
        onChange={setNearby}
      />
      <PoolPreview parts={parts} difficulty={difficulty} />
      <Submit
        command={{ type: "psychic.stress", characterId: character.id, difficulty, nearbyIds }}
        onDone={onClose}
      >
        {t("checks.roll", { count: poolSize(view, parts) })}
      </Submit>
    </>
  );
}
