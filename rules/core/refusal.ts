import type { Params } from "./phrase";

export type RefusalStatus =
  "invalid" | "forbidden" | "missing" | "conflict" | "too-fast" | "unauthenticated";

/** A reasoned "no". Nothing of the command that raised it is kept. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly params: Params = {},
    readonly status: RefusalStatus = "invalid",
  ) {
    super(code);
    this.name = "Refusal";
  }
}

/** The text is the message `refusal.<code>`. Params reach the sender, so they hold no secrets. */
export function refuse(code: Scope["refusal"], params?: Params, status?: RefusalStatus): never {
  throw new Refusal(code, params, status);
}
