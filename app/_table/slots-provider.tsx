import { useCallback, type ComponentType, type ReactNode } from "react";
import { chronicleSlots } from "@/app/_chronicle/slots";
import { mapSlots } from "@/app/_map/slots";
import { peopleSlots } from "@/app/_people/slots";
import { postSlots } from "@/app/_posts/slots";
import { prepSlots } from "@/app/_prep/slots";
import { transferSlots } from "@/app/_transfer/slots";
import { RuleLinks } from "@/app/_ui/modifiers";
import { SlotsContext } from "./context";
import { useTable } from "./hooks";
import { mergeSlots } from "./merge-slots";
import type { Slots } from "./slots";
import { tableSlots } from "./table-slots";

/** What every ruleset gets. */
const CORE_SLOTS = [
  tableSlots,
  postSlots,
  chronicleSlots,
  peopleSlots,
  prepSlots,
  mapSlots,
  transferSlots,
];

export function withSlots(ruleset: Slots): ComponentType<{ children: ReactNode }> {
  const slots = mergeSlots(...CORE_SLOTS, ruleset);
  return function SlotsProvider({ children }) {
    const { campaignId, viewToken } = useTable().access;
    const linkTo = useCallback(
      (rule: string) => {
        const anchor = slots.ruleAnchor ? slots.ruleAnchor(rule) : rule;
        return anchor && !viewToken ? `/c/${campaignId}/rules#${anchor}` : undefined;
      },
      [campaignId, viewToken],
    );
    return (
      <SlotsContext value={slots}>
        <RuleLinks value={linkTo}>{children}</RuleLinks>
      </SlotsContext>
    );
  };
}
