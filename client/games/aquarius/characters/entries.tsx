import type { ReactNode } from "react";
import { EntryHead } from "@/client/kit/entries/entry-head";
import type { EntryProps } from "@/client/kit/slots/slots";
import { useWords, type Words } from "@/client/kit/words";
import { Chip, Chips } from "@/client/ui/chip";
import type { Awards } from "@/rules/aquarius/characters/award";
import type { SheetEdits } from "@/rules/aquarius/characters/edit-entry";
import type { ViewOf } from "@/rules/core/records/kind";

export function awardText({ names, xp, reason }: ViewOf<Awards>, { t }: Words): string {
  return [`${names.join(", ")}: ${t("award.gain", { xp })}`, reason].filter(Boolean).join(" · ");
}

export function AwardCard({ entry: { view } }: EntryProps<Awards>): ReactNode {
  const { t } = useWords();
  return (
    <EntryHead
      name={view.names.join(", ")}
      what={view.reason}
      outcome={t("award.gain", { xp: view.xp })}
      tone="good"
    />
  );
}

function changeTexts({ changes }: ViewOf<SheetEdits>, { coded, localized }: Words): string[] {
  return changes.map(({ what, numbers }) => {
    const name =
      typeof what === "string"
        ? (coded("editor", { code: `field.${what}` }) ?? what)
        : localized(what);
    return numbers ? `${name} ${numbers.join(" → ")}` : name;
  });
}

export function editText(edit: ViewOf<SheetEdits>, words: Words): string {
  return `${edit.name}: ${words.t("checks.ruled")} · ${changeTexts(edit, words).join(", ")}`;
}

export function EditCard({ entry: { view } }: EntryProps<SheetEdits>): ReactNode {
  const words = useWords();
  return (
    <>
      <EntryHead
        name={view.name}
        what={words.t("editor.edited")}
        outcome={words.t("checks.ruled")}
        tone="amber"
      />
      <Chips>
        {changeTexts(view, words).map((text) => (
          <Chip key={text}>{text}</Chip>
        ))}
      </Chips>
    </>
  );
}
