import { both } from "@/rules/core/localized";
import { choice, integer } from "@/rules/core/rule-tables/fields";
import { defineSettings } from "@/rules/core/rule-tables/settings";
import { HIGHEST_TARGET } from "../characters/check-kinds";

export const checkSettings = defineSettings({
  name: "checks",
  title: both("Checks", "Проверки"),
  fields: {
    usualTarget: integer(both("Usual target", "Обычный порог"), 0, HIGHEST_TARGET),
    identifyTarget: integer(both("Target to identify", "Порог определения"), 0, HIGHEST_TARGET),
    spotTarget: integer(
      both("Target to spot an ambush", "Порог, чтобы заметить засаду"),
      0,
      HIGHEST_TARGET,
    ),
    stunTarget: integer(
      both("Target to stay standing", "Порог, чтобы устоять на ногах"),
      0,
      HIGHEST_TARGET,
    ),
    criticalsFrom: choice(both("Criticals are read from", "Крит определяется"), {
      die: both("the die itself", "по самому кубику"),
      total: both("the total", "по сумме"),
    }),
  },
  defaults: {
    usualTarget: 10,
    identifyTarget: 20,
    spotTarget: 15,
    stunTarget: 10,
    criticalsFrom: "die",
  },
  rules: {
    usualTarget: "check",
    identifyTarget: "identify",
    spotTarget: "spot-ambush",
    stunTarget: "stun",
    criticalsFrom: "critical",
  },
});
export type CheckSettings = typeof checkSettings;
