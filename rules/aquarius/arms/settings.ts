import { both } from "@/rules/core/localized";
import { flag, integer } from "@/rules/core/rule-tables/fields";
import { defineSettings } from "@/rules/core/rule-tables/settings";

export const ammunitionSettings = defineSettings({
  name: "ammunition",
  title: both("Ammunition", "Боеприпасы"),
  fields: {
    reserve: flag(both("Count spare rounds", "Считать запасные патроны")),
    spareMagazines: integer(
      both("Spare magazines of a new character", "Запасных магазинов у нового персонажа"),
      0,
      9,
    ),
  },
  defaults: { reserve: false, spareMagazines: 2 },
  rules: { reserve: "ammunition", spareMagazines: "ammunition" },
});
export type AmmunitionSettings = typeof ammunitionSettings;
