import { defineTopic } from "@/rules/core/topic";
import { briefs } from "./briefs";
import { checkCards } from "./card";
import { checkPrompt, requestCheck, rollFreely, standingRolls } from "./request";
import { makeRuling, overruleCheck, rulings } from "./ruling";
import { checkSettings } from "./tables";

export const checksTopic = defineTopic({
  commands: [rollFreely, requestCheck, overruleCheck, makeRuling],
  settings: [checkSettings],
  entries: [checkCards, rulings],
  prompts: [checkPrompt],
  briefs,
  standingOrders: [standingRolls],
});
