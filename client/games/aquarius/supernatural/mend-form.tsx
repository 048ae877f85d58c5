import { type ReactNode, useState } from "react";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { ChoiceGrid } from "@/client/ui/choices";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { poolFor, poolSize, testName } from "@/rules/aquarius/checks/pool";
import { mendingDifficulty, powerPool } from "@/rules/aquarius/supernatural/pools";
import { DifficultyPicker } from "../checks/difficulty-picker";
import { PoolPreview } from "../checks/pool-preview";
import { Submit } from "../controls/submit";
import { healingArts } from "./healing-arts";
import { Points } from "./points";

export function MendForm({
  character: patient,
  onClose,
}: CharacterProps<FigureView> & { onClose: () => void }): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const [chosen, setChosen] = useState({ art: 0, wound: 0, points: 0 });
  const [difficulty, setDifficulty] = useState(15);
  const arts = healingArts(view);
  const wounds = patient.sheet?.wounds ?? [];
  const [art, wound] = [arts[chosen.art], wounds[chosen.wound]];
  if (!art?.healer.sheet || !wound) return <p className="text-quiet">{t("mending.nobody")}</p>;
  const { healer, skill, field } = art;
  const { sheet } = art.healer;
  const { points } = chosen;
  const parts =
    skill === "psychic" ? powerPool(view, sheet, field, points) : poolFor(view, sheet, { skill });
  const ids = { characterId: healer.id, patientId: patient.id, woundId: wound.id };

  return (
    <>
      <ChoiceGrid
        label={t("mending.who")}
        options={arts.map((each, value) => ({
          value,
          title: each.healer.name,
          detail: localized(testName(view, each)),
        }))}
        value={chosen.art}
        onChange={(value) => setChosen({ ...chosen, art: value, points: 0 })}
      />
      <ChoiceGrid
        label={t("mending.which")}
        options={wounds.map(({ row, burn }, value) => ({
          value,
          title: t(`wounds.row.${row}`),
          detail: burn && t("mending.burn"),
        }))}
        value={chosen.wound}
        onChange={(value) => setChosen({ ...chosen, wound: value })}
      />
      <DifficultyPicker value={difficulty} onChange={setDifficulty} />
      {skill === "psychic" && (
        <Points
          left={sheet.confidence}
          value={points}
          onChange={(value) => setChosen({ ...chosen, points: value })}
        />
      )}
      <PoolPreview parts={parts} difficulty={mendingDifficulty(difficulty, wound)} />
      <Submit
        command={{ type: "wound.mend", ...ids, skill, field, difficulty, points }}
        onDone={onClose}
      >
        {t("checks.roll", { count: poolSize(view, parts) })}
      </Submit>
    </>
  );
}
