import { moneyOf, stockOf } from "@/rules/core/things/lookup";
import type { View } from "@/rules/core/view";

const USUAL_TILL = 20_000;

/** What a trader has to buy with. One who is about to become a trader is offered some. */
export function tillOf(view: View, traderId: string): number {
  return moneyOf(view, traderId) || (stockOf(view, traderId) ? 0 : USUAL_TILL);
}
