import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { CharacterGrid, chosenOrParty } from "@/client/kit/characters/character-grid";
import { useTextDraft } from "@/client/kit/drafts";
import { useView } from "@/client/kit/hooks";
import { NumberField, TextField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { Submit } from "../controls/submit";
import { livingIn } from "./character-choice";

export function AwardXp({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("award");
  const [ids, setIds] = useState<string[]>([]);
  const [xp, setXp] = useState(3);
  const draft = useTextDraft("award");
  const { text: reason } = draft;
  const party = livingIn(useView().everywhere).filter(({ npc }) => !npc);
  const characterIds = chosenOrParty(party, ids).map(({ id }) => id);

  return (
    <>
      <CharacterGrid label={t("who")} among={party} values={ids} onChange={setIds} />
      <NumberField label={t("xp")} value={xp} onChange={setXp} min={1} max={1000} />
      <TextField label={t("reason")} {...draft.field} maxLength={LIMITS.line} />
      <Submit
        draft={draft}
        command={characterIds.length > 0 ? { type: "xp.award", characterIds, xp, reason } : null}
        onDone={onClose}
      >
        {characterIds.length === 0 ? t("nobody") : t("give", { xp, count: characterIds.length })}
      </Submit>
    </>
  );
}
