import type { Characters } from "../characters/character";
import type { ViewOf } from "../records/kind";
import type { View } from "../view";
import type { Words } from "../words";
import type { AnswerOf, PromptKind } from "./kind";
import type { PromptView } from "./prompt";

export interface QuickAnswer<Answer = unknown> {
  label: string;
  answer: Answer;
  /** Of what the reader wants, where they can know it. */
  chance?: number | null | undefined;
}

/** A prompt as plain text with a few buttons, for someone who is away from its screen. */
export interface Brief<Answer = unknown> {
  title: string;
  /** Those that are not text are left out. */
  facts?: readonly (string | null | undefined | false)[];
  /** Only what the rules allow now. Anything finer is chosen at the table. */
  answers: readonly QuickAnswer<Answer>[];
}

/** Who is asked. A brief reads nothing but their view. */
interface Asked {
  view: View;
  words: Words;
  /** Whom the prompt is about; both are empty if it is about nobody. */
  characterId: string;
  name: string;
}

export interface Briefing<Shown = unknown, Answer = unknown> {
  kind: string;
  brief(shown: Shown, asked: Asked): Brief<Answer>;
}

export function defineBrief<Kind extends PromptKind>(
  kind: Kind["kind"],
  brief: (shown: ViewOf<Kind>, asked: Asked) => Brief<AnswerOf<Kind>>,
): Briefing {
  return { kind, brief };
}

/** Null for a viewer who cannot answer. */
export function briefOf(
  topics: readonly { briefs?: readonly Briefing[] }[],
  prompt: PromptView,
  view: View,
  words: Words,
): Brief | null {
  const briefing = topics
    .flatMap(({ briefs }) => briefs ?? [])
    .find(({ kind }) => kind === prompt.kind);
  if (!briefing || prompt.view === null) return null;
  const characterId = prompt.characterId ?? "";
  const name = view.find<Characters>("character", characterId)?.name ?? "";
  return briefing.brief(prompt.view, { view, words, characterId, name });
}
