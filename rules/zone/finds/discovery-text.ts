import type { ViewOf } from "@/rules/core/records/kind";
import type { Words } from "@/rules/core/words";
import type { Discoveries } from "./find";

type Shown = ViewOf<Discoveries>;

export function sourceOf({ toldBy }: Shown, { t }: Words): string {
  return toldBy ? t("finds.toldBy", { name: toldBy }) : t("finds.identified");
}

export function natureText({ looks, nature }: Shown, { localized }: Words): string {
  return `${localized(nature.name)} (${localized(looks)}): ${localized(nature.properties)}`;
}

export function discoveryText(shown: Shown, words: Words): string {
  return `${sourceOf(shown, words)} · ${natureText(shown, words)}`;
}
