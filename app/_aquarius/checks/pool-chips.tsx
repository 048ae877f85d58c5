import type { ReactNode } from "react";
import { useWords, type Words } from "@/app/_table/words";
import { Chips, ModifierChip } from "@/app/_ui/chip";
import type { Part } from "@/rules/aquarius/checks/pool";

export function partLabel(
  { label, metres = 0 }: Pick<Part, "label" | "metres">,
  words: Words,
): string {
  return typeof label === "string" ? words.t(`part.${label}`, { metres }) : words.localized(label);
}

/** Where each die comes from. */
export function PoolChips({ parts }: { parts: readonly Part[] }): ReactNode {
  const words = useWords();
  return (
    <Chips>
      {parts.map((part, index) => (
        <ModifierChip
          key={index}
          label={partLabel(part, words)}
          value={part.dice}
          base={part.base}
          rule={part.rule}
        />
      ))}
    </Chips>
  );
}
