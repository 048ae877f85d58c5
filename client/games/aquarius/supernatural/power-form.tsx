import { type ReactNode, useState } from "react";
import { useTextDraft } from "@/client/kit/drafts";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { ChoiceGrid } from "@/client/ui/choices";
import { SelectField, TextArea } from "@/client/ui/fields";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { TELEPATHY } from "@/rules/aquarius/characters/skills";
import { testName } from "@/rules/aquarius/checks/pool";
import { powerPool, powersOf } from "@/rules/aquarius/supernatural/pools";
import { LIMITS } from "@/rules/core/limits";
import { livingIn } from "../characters/character-choice";
import { PoolChips } from "../checks/pool-chips";
import { Submit } from "../controls/submit";
import { useDeclaration } from "../rounds/declaration";

export function PowerForm({
  character,
  onClose,
}: CharacterProps<FigureView> & { onClose: () => void }): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { id: characterId, sheet } = character;
  const { plan, input, reason, control } = useDeclaration(characterId);
  const powers = sheet ? powersOf(sheet) : [];
  const [field, setField] = useState(
    powers.find((power) => power !== TELEPATHY) ?? powers[0] ?? null,
  );
  const draft = useTextDraft(`power:${characterId}`);
  const { text: intent } = draft;
  const [target, setTarget] = useState("");
  if (!sheet) return null;
  const others = livingIn(view).filter(({ id }) => id !== characterId);
  const use = { characterId, field, intent, targetId: target || null };

  return (
    <>
      {powers.length > 1 && (
        <ChoiceGrid
          label={t("psychic.which")}
          options={powers.map((power) => ({
            value: power ?? "",
            title:
              power === TELEPATHY
                ? localized(testName(view, { skill: "psychic", field: power }))
                : power,
          }))}
          value={field ?? ""}
          onChange={(power) => setField(power || null)}
        />
      )}
      <TextArea
        label={t("psychic.intent")}
        hint={t("psychic.intentHint")}
        maxLength={LIMITS.line}
        {...draft.field}
      />
      <SelectField
        label={t("psychic.target")}
        options={[
          { value: "", title: t("psychic.noTarget") },
          ...others.map(({ id, name }) => ({ value: id, title: name })),
        ]}
        value={target}
        onChange={setTarget}
      />
      {control}
      <PoolChips parts={[...powerPool(view, sheet, field), ...plan.parts]} />
      <Submit
        draft={draft}
        command={intent.trim() ? { type: "psychic.use", ...use, ...input } : null}
        reason={reason}
        onDone={onClose}
      >
        {t("psychic.askGm")}
      </Submit>
    </>
  );
}
