import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useTextDraft } from "@/client/kit/drafts";
import { OverruleOutcome } from "@/client/kit/rolls/overrule";
import { MultiChoiceGrid } from "@/client/ui/choices";
import { TextArea } from "@/client/ui/fields";
import type { EntryKind } from "@/rules/core/entries/kind";
import { LIMITS } from "@/rules/core/limits";
import type { EntryView } from "@/rules/core/protocol";
import type { ViewOf } from "@/rules/core/records/kind";
import type { AttackCards } from "@/rules/zone/attacks/card";
import type { CheckCards } from "@/rules/zone/checks/card";
import type { Closable } from "../props";

function isOf<Kind extends EntryKind>(
  entry: EntryView,
  kind: Kind["kind"],
): entry is EntryView<ViewOf<Kind>> {
  return entry.kind === kind;
}

function OverruleAttack({
  entry,
  onClose,
}: Closable & { entry: EntryView<ViewOf<AttackCards>> }): ReactNode {
  const t = useTranslations("checks.overrule");
  const { dice, hits: rolled, withdrawn } = entry.view;
  const [chosen, setChosen] = useState(rolled?.flatMap((hit, index) => (hit ? index : [])) ?? []);
  if (!rolled || withdrawn) return null;
  const hits = dice.map((_, index) => chosen.includes(index));
  return (
    <>
      <MultiChoiceGrid
        label={t("whichHit")}
        columns={3}
        options={dice.map(({ total }, index) => ({
          value: index,
          title: t("die", { number: index + 1, total }),
        }))}
        values={chosen}
        onChange={setChosen}
      />
      <CommandButton
        command={
          hits.join() === rolled.join()
            ? null
            : { type: "attack.overrule", entryId: entry.id, hits }
        }
        onDone={onClose}
      >
        {t("changeHits")}
      </CommandButton>
    </>
  );
}

export function RuleOnRoll({ entry, onClose }: Closable & { entry: EntryView }): ReactNode {
  const t = useTranslations("checks.overrule");
  const draft = useTextDraft(`ruling:${entry.id}`);
  const { text } = draft;
  const outcome = isOf<CheckCards>(entry, "check") && entry.view.outcome;
  return (
    <>
      <TextArea
        label={t("effect")}
        hint={t("effectHint")}
        maxLength={LIMITS.line}
        {...draft.field}
      />
      <CommandButton
        variant="primary"
        draft={draft}
        command={text.trim() ? { type: "ruling.add", entryId: entry.id, text } : null}
        onDone={onClose}
      >
        {t("announce")}
      </CommandButton>
      <div className="flex flex-col gap-2 border-t pt-3 empty:hidden">
        {(outcome === "success" || outcome === "failure") && (
          <OverruleOutcome entryId={entry.id} outcome={outcome} onClose={onClose} />
        )}
        {isOf<AttackCards>(entry, "attack") && <OverruleAttack entry={entry} onClose={onClose} />}
      </div>
    </>
  );
}
