import type { Localized } from "./localized";

export type Params = Record<string, string | number | Localized>;

/** A sentence as a code, so that each reader gets it in their own language. */
export interface Phrase {
  code: string;
  params: Params;
}

/** The text is the message `phrase.<code>`. */
export function phrase(code: Scope["phrase"] | Scope["refusal"], params: Params = {}): Phrase {
  return { code, params };
}
