import type { Locale, Localized } from "./localized";
import type { Params } from "./phrase";

interface Coded {
  code: string;
  params?: Readonly<Params>;
}

/** A reader's language, for functions that make plain text: in the browser or on the server. */
export interface Words {
  locale: Locale;
  /** Takes a full key, namespace included. */
  t: (key: Scope["message"], values?: Record<string, string | number>) => string;
  phrase: (phrase: Coded) => string;
  /** For a code that came with stored data, which no type can vouch for. Null if it has no words. */
  coded: (namespace: string, coded: Coded) => string | null;
  localized: (text: Localized | string) => string;
}
