import { aquarius, type AquariusCommand } from "./aquarius";
import { refuse } from "./core/refusal";
import type { Ruleset } from "./core/ruleset";
import type { CoreCommand } from "./core/topics";
import { zone, type ZoneCommand } from "./zone";

export const RULESETS = { aquarius, zone } satisfies Record<string, Ruleset>;
export type AnyCommand = CoreCommand | AquariusCommand | ZoneCommand;

export type RulesetId = keyof typeof RULESETS;

export function isRulesetId(id: string): id is RulesetId {
  return Object.hasOwn(RULESETS, id);
}

export const RULESET_IDS = Object.keys(RULESETS).filter(isRulesetId);

export function rulesetOf(id: string): Ruleset {
  return isRulesetId(id) ? RULESETS[id] : refuse("newer-data", { kind: id });
}
