import { both } from "@/rules/core/localized";
import { integer } from "@/rules/core/rule-tables/fields";
import { defineSettings } from "@/rules/core/rule-tables/settings";

export const HIGHEST_ACTION_CAP = 10;

export const roundSettings = defineSettings({
  name: "rounds",
  title: both("Rounds", "Раунды"),
  fields: {
    mostActions: integer(
      both("Most actions in a round", "Наибольшее число действий за раунд"),
      1,
      HIGHEST_ACTION_CAP,
    ),
  },
  defaults: { mostActions: 5 },
  rules: { mostActions: "actions" },
});
export type RoundSettings = typeof roundSettings;
