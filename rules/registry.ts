import { aquarius, type AquariusCommand } from "./aquarius";
import { refuse } from "./core/refusal";
import type { Ruleset } from "./core/ruleset";
import type { CoreCommand } from "./core/topics";
import { zone, type ZoneCommand } from "./zone";

export const RULESETS = { aquarius, zone } satisfies Record<string, Ruleset>;

/** @public The generated `Scope` names it. */
export interface GameCommands {
  aquarius: AquariusCommand;
  zone: ZoneCommand;
}

/** What a screen may send: the core's commands, and those of the game that it is checked with. */
export type AnyCommand = CoreCommand | Scope["command"];

export type RulesetId = keyof typeof RULESETS;

export function isRulesetId(id: string): id is RulesetId {
  return Object.hasOwn(RULESETS, id);
}

export const RULESET_IDS = Object.keys(RULESETS).filter(isRulesetId);

export function rulesetOf(id: string): Ruleset {
  return isRulesetId(id) ? RULESETS[id] : refuse("newer-data", { kind: id });
}
