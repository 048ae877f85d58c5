import { both } from "../localized";
import { words } from "../rule-tables/fields";
import { defineSettings } from "../rule-tables/settings";

export const moneySettings = defineSettings({
  name: "money",
  title: both("Money", "Деньги"),
  fields: { currency: words(both("Currency (one/many)", "Валюта (один/два/пять)")) },
  defaults: { currency: both("rouble/roubles", "рубль/рубля/рублей") },
  rules: { currency: "things" },
});
export type MoneySettings = typeof moneySettings;
