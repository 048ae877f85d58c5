import { Messages } from "@/server/messages";
import { wordsOf } from "@/server/words";
import { LOCALES } from "../core/localized";
import { briefOf } from "../core/prompts/brief";
import type { PromptView } from "../core/prompts/prompt";
import type { Ruleset } from "../core/ruleset";
import type { View } from "../core/view";

const messages = new Messages();

/** Throws unless the prompt's brief can be worded in each language, and every answer in it is accepted. */
export function checkBrief(
  { id, topics }: Ruleset,
  prompt: PromptView,
  view: View,
  attempt: (command: object) => void,
): void {
  const briefs = LOCALES.flatMap(
    (locale) => briefOf(topics, prompt, view, wordsOf(messages, locale, id)) ?? [],
  );
  for (const { title, facts = [], answers } of briefs) {
    const said = [
      title,
      ...facts.filter(Boolean),
      ...answers.map(({ label, chance }) => `${label} ${chance ?? ""}`),
    ].join("\n");
    if (answers.length === 0 || /undefined|NaN|\[object/.test(said)) {
      throw new Error(`The brief of "${prompt.kind}" is faulty: ${said}`);
    }
  }
  for (const { answer } of briefs[0]?.answers ?? []) {
    try {
      attempt({ type: "prompt.answer", promptId: prompt.id, answer });
    } catch (cause) {
      throw new Error(`The brief of "${prompt.kind}" offers ${JSON.stringify(answer)} in vain`, {
        cause,
      });
    }
  }
}
