import type { Transaction } from "./transaction";
import type { GameEvent, Listener } from "./transaction";

export function defineEvent<Payload>(name: string): GameEvent<Payload> {
  return { name };
}

export function on<Payload>(
  event: GameEvent<Payload>,
  hear: (tx: Transaction, payload: Payload) => void,
): Listener<Payload> {
  return { event: event.name, hear };
}
