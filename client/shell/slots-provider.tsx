import { useCallback, type ComponentType, type ReactNode } from "react";
import { RuleLinks } from "@/client/ui/modifiers";
import { SlotsContext } from "@/client/kit/context";
import { useTable } from "@/client/kit/hooks";
import type { MergedSlots } from "@/client/kit/slots/merge-slots";

export function withSlots(slots: MergedSlots): ComponentType<{ children: ReactNode }> {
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
