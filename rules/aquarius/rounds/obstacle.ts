import type { Phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";

/** Why something cannot be done: the refusal that the server would give, known beforehand. */
export type Obstacle = Phrase;

export function obstacle(code: string, params: Obstacle["params"] = {}): Obstacle {
  return { code, params };
}

export function requireNone(found: Obstacle | null): void {
  if (found) refuse(found.code, found.params);
}
