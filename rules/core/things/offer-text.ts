import type { View } from "../view";
import type { Words } from "../words";
import { moneyText } from "./text";
import type { OfferView } from "./trade";

/** "Vera pays 300 roubles" */
export function balanceText(view: View, words: Words, name: string, balance: number): string {
  const money = words.localized(moneyText(view, Math.abs(balance)));
  if (balance === 0) return words.t("trade.even");
  return words.t(balance < 0 ? "trade.pays" : "trade.gets", { name, money });
}

export function offerFacts({ bought, sold }: OfferView, { t, localized }: Words): string[] {
  return [
    ...(bought.en ? [t("trade.buying", { things: localized(bought) })] : []),
    ...(sold.en ? [t("trade.selling", { things: localized(sold) })] : []),
  ];
}
