import type { ReactNode } from "react";
import { EntryHead } from "@/client/kit/entries/entry-head";
import type { EntryProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Chip, Chips } from "@/client/ui/chip";
import type { Awards } from "@/rules/aquarius/development/award";
import type { SheetEdits } from "@/rules/aquarius/development/edit-entry";
import { changeTexts } from "@/rules/aquarius/development/entry-text";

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
