import type { ViewOf } from "../records/kind";
import type { Words } from "../words";
import type { Learnings } from "./learning";

type Shown = ViewOf<Learnings>;

/** "Irina learns", or "Gleb tells Irina, Vera". */
export function whoLearns({ told, teller, learners }: Shown, { t }: Words): string {
  const names = learners.map(({ name }) => name).join(", ") || t("case.someone");
  if (told) return t("case.tells", { name: teller?.name ?? t("case.someone"), names });
  return t("case.learns", { names, count: learners.length });
}

export function learningText(shown: Shown, words: Words): string {
  const { thing } = shown;
  if (!thing) return words.t("case.takenBack");
  const [title, text] = [words.localized(thing.title), words.localized(thing.text)];
  return `${whoLearns(shown, words)}: ${title}${text && `\n${text}`}`;
}
