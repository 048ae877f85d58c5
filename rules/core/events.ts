import type { Transaction } from "./transaction";

/** Lets one topic react to another within a commit, with no import pointing back. */
export interface GameEvent<Payload> {
  readonly name: string;
  /** Never set: it only carries the type. */
  readonly payload?: Payload;
}

export interface Listener<Payload = unknown> {
  readonly event: string;
  hear(tx: Transaction, payload: Payload): void;
}

export function defineEvent<Payload>(name: string): GameEvent<Payload> {
  return { name };
}

export function on<Payload>(
  event: GameEvent<Payload>,
  hear: (tx: Transaction, payload: Payload) => void,
): Listener<Payload> {
  return { event: event.name, hear };
}
