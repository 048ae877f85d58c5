import { textOf } from "@/rules/core/entries/wording";
import type { Locale } from "@/rules/core/localized";
import type { EntryView } from "@/rules/core/protocol";
import type { Ruleset } from "@/rules/core/ruleset";
import type { Words } from "@/rules/core/words";
import type { Messages } from "./messages";

/** The words that a page in this language would use, for text that the server makes. */
export function wordsOf(messages: Messages, locale: Locale, ruleset: string): Words {
  const coded: Words["coded"] = (namespace, { code, params }) =>
    messages.format(locale, `${namespace}.${code}`, params, ruleset);
  return {
    locale,
    coded,
    t: (key, values) => messages.format(locale, key, values, ruleset) ?? key,
    phrase: (phrase) => coded("phrase", phrase) ?? phrase.code,
    localized: (text) => (typeof text === "string" ? text : text[locale]),
  };
}

export function entryText(ruleset: Ruleset, entry: EntryView, words: Words): string {
  return textOf(ruleset.wording ?? {}, entry, words);
}
