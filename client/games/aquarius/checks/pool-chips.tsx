import type { ReactNode } from "react";
import { useWords, type Words } from "@/client/kit/words";
import { Modifiers } from "@/client/ui/modifiers";
import type { Part } from "@/rules/aquarius/checks/pool";

export function partLabel(
  { label, metres = 0 }: Pick<Part, "label" | "metres">,
  words: Words,
): string {
  if (typeof label !== "string") return words.localized(label);
  return words.coded("part", { code: label, params: { metres } }) ?? label;
}

/** Where each die comes from. */
export function PoolChips({ parts }: { parts: readonly Part[] }): ReactNode {
  const words = useWords();
  return (
    <Modifiers
      of={parts.map((part) => ({ ...part, label: partLabel(part, words), value: part.dice }))}
    />
  );
}
