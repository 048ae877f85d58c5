import { useCallback, type ComponentType, type ReactNode } from "react";
import { chronicleSlots } from "@/client/features/chronicle/slots";
import { mapSlots } from "@/client/features/map/slots";
import { peopleSlots } from "@/client/features/people/slots";
import { postSlots } from "@/client/features/posts/slots";
import { prepSlots } from "@/client/features/prep/slots";
import { transferSlots } from "@/client/features/campaigns/transfer/slots";
import { RuleLinks } from "@/client/ui/modifiers";
import { SlotsContext } from "@/client/kit/context";
import { useTable } from "@/client/kit/hooks";
import { mergeSlots } from "@/client/kit/slots/merge-slots";
import type { Slots } from "@/client/kit/slots/slots";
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
