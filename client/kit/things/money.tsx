import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { moneyText } from "@/rules/core/things/text";
import { useView } from "../hooks";

export function useMoneyText(): (amount: number) => string {
  const view = useView();
  const localized = useLocalized();
  return (amount) => localized(moneyText(view, amount));
}

export function Money({ amount }: { amount: number }): ReactNode {
  return <span className="whitespace-nowrap">{useMoneyText()(amount)}</span>;
}
