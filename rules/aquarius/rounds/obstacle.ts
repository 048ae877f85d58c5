import type { Phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";

/** Why something cannot be done: the refusal that the server would give, known beforehand. */
export interface Obstacle extends Phrase {
  code: Scope["refusal"];
}

export function obstacle(code: Obstacle["code"], params: Obstacle["params"] = {}): Obstacle {
  return { code, params };
}

export function requireNone(found: Obstacle | null): void {
  if (found) refuse(found.code, found.params);
}
