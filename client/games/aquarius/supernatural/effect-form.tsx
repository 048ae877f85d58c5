import { type ReactNode, useState } from "react";
import { useTextDraft } from "@/client/kit/drafts";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { TextField } from "@/client/ui/fields";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { TELEPATHY } from "@/rules/aquarius/characters/skills";
import { poolSize } from "@/rules/aquarius/checks/pool";
import type { Contact } from "@/rules/aquarius/supernatural/contact";
import { powerPool } from "@/rules/aquarius/supernatural/pools";
import type { EffectTable } from "@/rules/aquarius/supernatural/tables";
import { LIMITS } from "@/rules/core/limits";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import { PoolChips } from "../checks/pool-chips";
import { Submit } from "../controls/submit";
import { useDeclaration } from "../rounds/declaration";
import { Points } from "./points";
import { RowChoice } from "./row-choice";

interface Props extends CharacterProps<FigureView> {
  contact: Contact;
  onClose: () => void;
}

export function EffectForm({ character, contact, onClose }: Props): ReactNode {
  const { t } = useWords();
  const view = useView();
  const { plan, input, reason, control } = useDeclaration(character.id);
  const effects = rowsOf<EffectTable>(view, "telepathy-effects");
  const [effect, setEffect] = useState(effects[0]?.id);
  const draft = useTextDraft(`effect:${contact.id}`);
  const { text: intent } = draft;
  const [points, setPoints] = useState(0);
  if (!character.sheet) return null;
  const parts = [...powerPool(view, character.sheet, TELEPATHY, points), ...plan.parts];

  const terms = { contactId: contact.id, intent, points, ...input };

  return (
    <>
      <RowChoice
        label={t("telepathy.effect")}
        rows={effects}
        parts={parts}
        value={effect}
        onChange={setEffect}
      />
      <TextField label={t("telepathy.intent")} maxLength={LIMITS.line} {...draft.field} />
      <Points left={character.sheet.confidence} value={points} onChange={setPoints} />
      {control}
      <PoolChips parts={parts} />
      <Submit
        draft={draft}
        command={effect ? { type: "telepathy.affect", effect, ...terms } : null}
        reason={reason}
        onDone={onClose}
      >
        {t("checks.roll", { count: poolSize(view, parts) })}
      </Submit>
    </>
  );
}
