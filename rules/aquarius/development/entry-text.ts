import type { ViewOf } from "@/rules/core/records/kind";
import type { Words } from "@/rules/core/words";
import type { Awards } from "./award";
import type { SheetEdits } from "./edit-entry";

export function awardText({ names, xp, reason }: ViewOf<Awards>, { t }: Words): string {
  return [`${names.join(", ")}: ${t("award.gain", { xp })}`, reason].filter(Boolean).join(" · ");
}

export function changeTexts(
  { changes }: ViewOf<SheetEdits>,
  { coded, localized }: Words,
): string[] {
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
