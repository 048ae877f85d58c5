import { both, type Locale, type Localized } from "../localized";
import { settingsOf } from "../rule-tables/lookup";
import type { View } from "../view";
import type { Item } from "./item";
import { nameOf } from "./pockets";
import type { MoneySettings } from "./settings";
import type { Stash } from "./stash";

function inEach(text: (locale: Locale) => string): Localized {
  return both(text("en"), text("ru"));
}

export function titleOf(item: Pick<Item, "name" | "gear">): Localized {
  const name = nameOf(item);
  return typeof name === "string" ? both(name, name) : name;
}

/** A currency is written as its forms: "rouble/roubles", "рубль/рубля/рублей", or just "$". */
export function moneyText(view: View, amount: number): Localized {
  const { currency } = settingsOf<MoneySettings>(view, "money");
  return inEach((locale) => {
    const forms = currency[locale].split("/");
    const place = ["one", "few"].indexOf(new Intl.PluralRules(locale).select(amount));
    const form = forms[place] ?? forms.at(-1) ?? "";
    return `${amount.toLocaleString(locale)} ${form.trim()}`.trim();
  });
}

/** "AK-47, Bandage × 3, 500 roubles" */
export function goodsText(view: View, things: readonly Item[], money = 0): Localized {
  return inEach((locale) =>
    [
      ...things.map((item) => titleOf(item)[locale] + (item.count > 1 ? ` × ${item.count}` : "")),
      ...(money > 0 ? [moneyText(view, money)[locale]] : []),
    ].join(", "),
  );
}

export function roundsName(weapon: Localized): Localized {
  return both(`Rounds for the ${weapon.en}`, `Патроны (${weapon.ru})`);
}

export function stashTitle({ sort, name }: Pick<Stash, "sort" | "name">): Localized {
  if (sort === "party") return both("The party’s stash", "Общий тайник");
  if (sort === "loot") return both(`${name}’s things`, `${name}: вещи`);
  if (sort === "stock") return both(`${name}’s stock`, `${name}: товар`);
  if (sort === "ground") return both("On the ground", "На земле");
  return name ? both(name, name) : both("Left behind", "Оставленные вещи");
}
