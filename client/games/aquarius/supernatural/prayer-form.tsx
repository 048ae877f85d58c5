import type { ReactNode } from "react";
import { useTextDraft } from "@/client/kit/drafts";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { TextArea } from "@/client/ui/fields";
import { percent } from "@/client/ui/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { chanceOf } from "@/rules/aquarius/checks/pool";
import { prayerPool } from "@/rules/aquarius/supernatural/pools";
import type { PrayerTable } from "@/rules/aquarius/supernatural/tables";
import { LIMITS } from "@/rules/core/limits";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import { PoolChips } from "../checks/pool-chips";
import { Submit } from "../controls/submit";
import { useDeclaration } from "../rounds/declaration";

export function PrayerForm({
  character,
  onClose,
}: CharacterProps<FigureView> & { onClose: () => void }): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { plan, input, reason } = useDeclaration(character.id, { whole: true });
  const draft = useTextDraft(`prayer:${character.id}`);
  const { text: wish } = draft;
  if (!character.sheet) return null;
  const parts = prayerPool(view, character.sheet);

  return (
    <>
      <TextArea
        label={t("prayer.wish")}
        hint={t("prayer.wishHint")}
        maxLength={LIMITS.line}
        {...draft.field}
      />
      <PoolChips parts={parts} />
      <ul aria-label={t("prayer.examples")} className="text-sm">
        {rowsOf<PrayerTable>(view, "prayers").map(({ id, name, difficulty }) => (
          <li key={id} className="flex gap-3 border-t py-1">
            <span className="min-w-0 flex-1">{localized(name)}</span>{" "}
            <span className="text-quiet">{difficulty}</span>{" "}
            <strong className="w-11 text-right">
              {percent(chanceOf(view, parts, difficulty))}
            </strong>
          </li>
        ))}
      </ul>
      {plan.after && <p className="text-sm text-amber">{t("prayer.wholeRound")}</p>}
      <Submit
        draft={draft}
        command={
          wish.trim() ? { type: "prayer.offer", characterId: character.id, wish, ...input } : null
        }
        reason={reason}
        onDone={onClose}
      >
        {t("prayer.offer")}
      </Submit>
    </>
  );
}
