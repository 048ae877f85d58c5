import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { TextField } from "@/client/ui/fields";
import type { Characters, Identity } from "@/rules/core/characters/character";
import { LIMITS } from "@/rules/core/limits";
import { CharacterGrid, chosenOrParty } from "../characters/character-grid";
import { useTextDraft } from "../drafts";
import { type DraftHandle, useSlots, useView } from "../hooks";

interface RollRequest<Character> {
  /** Empty while the whole party is meant. */
  pickedIds: string[];
  chosen: Character[];
  question: string;
  /** To be sent with the request. */
  draft: DraftHandle;
  whoField: ReactNode;
  questionField: ReactNode;
}

/** What asking for a roll is in every game: who rolls, and what is at stake. */
export function useRollRequest<Character extends Identity>(
  living: readonly Character[],
  detail?: (character: Character) => ReactNode,
): RollRequest<Character> {
  const t = useTranslations("rolls");
  const [pickedIds, pick] = useState<string[]>([]);
  const draft = useTextDraft("request");
  const { text: question } = draft;
  const view = useView();
  const { isDown } = useSlots();
  const isUp = ({ id }: Character): boolean => {
    const character = view.find<Characters>("character", id);
    return character !== undefined && !isDown?.(character);
  };
  // Someone who cannot act rolls only when picked by name.
  const chosen = chosenOrParty(pickedIds.length > 0 ? living : living.filter(isUp), pickedIds);
  const whoField = (
    <>
      <CharacterGrid
        label={t("who")}
        among={living}
        detail={detail}
        values={pickedIds}
        onChange={pick}
      />
      {living.length === 0 && <p className="text-sm text-quiet">{t("nobodyYet")}</p>}
    </>
  );
  const questionField = (
    <TextField
      label={t("question")}
      hideLabel
      placeholder={t("question")}
      maxLength={LIMITS.line}
      {...draft.field}
    />
  );
  return { pickedIds, chosen, question, draft, whoField, questionField };
}
