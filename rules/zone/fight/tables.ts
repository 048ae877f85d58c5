import { both } from "@/rules/core/localized";
import { choice, integer } from "@/rules/core/rule-tables/fields";
import { defineSettings } from "@/rules/core/rule-tables/settings";
import { HIGHEST_TARGET } from "../characters/check-kinds";

export const fightSettings = defineSettings({
  name: "fights",
  title: both("Fights", "Бой"),
  fields: {
    initiative: choice(both("Initiative is rolled", "Инициатива бросается"), {
      side: both("once for each side", "одна на сторону"),
      character: both("for each character", "за каждого персонажа"),
    }),
    burstPenalty: choice(both("The penalty in a burst", "Штраф в очереди"), {
      growing: both("grows: 0, −1, −2 …", "растёт: 0, −1, −2…"),
      flat: both("stays: 0, −1, −1 …", "не растёт: 0, −1, −1…"),
    }),
    lowestHit: integer(
      both("Lowest total that hits", "Наименьшая сумма для попадания"),
      0,
      HIGHEST_TARGET,
    ),
  },
  defaults: { initiative: "side", burstPenalty: "growing", lowestHit: 10 },
  rules: { initiative: "initiative", burstPenalty: "burst", lowestHit: "defence" },
});
export type FightSettings = typeof fightSettings;
