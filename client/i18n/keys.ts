import type { MessageKeys, Messages, NestedKeyOf } from "next-intl";

/** A full message key. `npm run types` reads the keys from `messages/en`. */
export type MessageKey = MessageKeys<Messages, NestedKeyOf<Messages>>;
