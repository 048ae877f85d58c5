import type { ReactNode } from "react";
import type { EntryProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { sourceOf } from "@/rules/zone/finds/discovery-text";
import type { Discoveries } from "@/rules/zone/finds/find";

export function DiscoveryCard({ entry: { view, secret } }: EntryProps<Discoveries>): ReactNode {
  const words = useWords();
  const { localized } = words;
  return (
    <div>
      <p className={secret ? "text-xs text-secret" : "text-xs text-quiet"}>
        {sourceOf(view, words)} · {localized(view.looks)}
      </p>
      <p className="font-serif text-lg font-bold">{localized(view.nature.name)}</p>
      <p className="text-sm whitespace-pre-line">{localized(view.nature.properties)}</p>
    </div>
  );
}
