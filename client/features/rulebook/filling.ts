import { IntlMessageFormat } from "intl-messageformat";
import { settingsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import type { Book, Rule } from "@/client/kit/rule-tables/book";

type Figures = Record<string, string | number>;

/** Every setting as `group_key`. A list reads "15, 14, 13", and a flag "true" or "false". */
export function figuresOf(view: View, groups: readonly { name: string }[]): Figures {
  const entries = groups.flatMap(({ name }) =>
    Object.entries<unknown>(Object(settingsOf(view, name))).map(([key, value]) => [
      `${name}_${key}`,
      typeof value === "number" ? value : [value].flat().join(", "),
    ]),
  );
  return Object.fromEntries(entries);
}

/** The book with one campaign's numbers written in. */
export function filled({ opening, chapters }: Book, locale: string, figures: Figures): Book {
  const fill = (text: string): string =>
    String(new IntlMessageFormat(text, locale).format(figures));
  const fillRule = ({ game, house, ...rest }: Rule): Rule => ({
    ...rest,
    game: game && fill(game),
    house: house && fill(house),
  });
  return {
    opening: opening.map(fill),
    chapters: chapters.map(({ title, rules }) => ({ title, rules: rules.map(fillRule) })),
  };
}
