import type { ReactNode } from "react";
import type { EntryProps } from "@/client/kit/slots/slots";
import { useWords, type Words } from "@/client/kit/words";
import type { ViewOf } from "@/rules/core/records/kind";
import type { Discoveries } from "@/rules/zone/finds/find";

export function discoveryText(
  { looks, nature }: ViewOf<Discoveries>,
  { localized }: Words,
): string {
  return `${localized(nature.name)} (${localized(looks)}): ${localized(nature.properties)}`;
}

export function DiscoveryCard({ entry: { view, secret } }: EntryProps<Discoveries>): ReactNode {
  const { t, localized } = useWords();
  const source = view.toldBy ? t("finds.toldBy", { name: view.toldBy }) : t("finds.identified");
  return (
    <div>
      <p className={secret ? "text-xs text-secret" : "text-xs text-quiet"}>
        {source} · {localized(view.looks)}
      </p>
      <p className="font-serif text-lg font-bold">{localized(view.nature.name)}</p>
      <p className="text-sm whitespace-pre-line">{localized(view.nature.properties)}</p>
    </div>
  );
}
