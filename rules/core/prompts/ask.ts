import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import { apart } from "../undo/checkpoint";
import { versionOf } from "../versions";
import type { PromptKind } from "./kind";
import { involves, type Prompt, prompts } from "./prompt";

export interface Question<Data> extends Partial<Pick<Prompt, "forGm" | "secret" | "blocks">> {
  characterId: string | null;
  data: Data;
}

/**
 * Stores a prompt, unless a standing order answers it here and now. So it may or may not have run
 * `resolve` when it returns: make it the last thing that a step does.
 */
export function ask<Data, Answer>(
  tx: Transaction,
  kind: PromptKind<string, Data, Answer>,
  question: Question<NoInfer<Data>>,
): void {
  const { characterId, data, forGm = false, secret = false, blocks = [] } = question;
  if (!tx.ruleset.prompts.has(kind.kind)) throw new Error(`No topic lists "${kind.kind}"`);
  const standing = kind.standing?.(tx, data);
  if (standing !== undefined) {
    kind.resolve(tx, data, standing);
    return;
  }
  tx.put(prompts, {
    id: tx.newId(),
    kind: kind.kind,
    sceneId: tx.sceneId,
    actionId: tx.action?.id ?? null,
    ...(tx.strand && { strand: tx.strand }),
    characterId,
    forGm,
    secret,
    blocks,
    at: tx.now,
    version: versionOf(kind),
    data: kind.data.parse(data),
  });
}

/** Goes on with the action that raised a prompt, in the strand where it was raised. */
export function goOnFrom(tx: Transaction, { actionId, strand }: Prompt, run: () => void): void {
  tx.act(() => {
    if (strand) apart(tx, run, strand);
    else run();
    return null;
  }, actionId);
}

/** A stored prompt's kind, with its data checked against that kind. */
export function opened(tx: Transaction, prompt: Prompt): { kind: PromptKind; data: unknown } {
  const kind = tx.ruleset.prompts.get(prompt.kind);
  const parsed = kind?.data.safeParse(prompt.data);
  if (!kind || !parsed?.success) refuse("damaged-data", { kind: "prompt", field: prompt.kind });
  return { kind, data: parsed.data };
}

/** The open prompts of one kind. */
export function promptsOf<Data>(
  tx: Transaction,
  kind: PromptKind<string, Data>,
): (Prompt & { data: Data })[] {
  return tx
    .all(prompts)
    .filter((prompt) => prompt.kind === kind.kind)
    .map((prompt) => ({ ...prompt, data: kind.data.parse(prompt.data) }));
}

/** Drops the matching prompts unanswered. */
export function cancelPrompts(tx: Transaction, matches: (prompt: Prompt) => boolean): void {
  for (const prompt of tx.all(prompts).filter(matches)) {
    if (!tx.find(prompts, prompt.id)) continue;
    tx.remove(prompts, prompt.id);
    const kind = tx.ruleset.prompts.get(prompt.kind);
    const parsed = kind?.data.safeParse(prompt.data);
    if (parsed?.success) kind?.cancel?.(tx, parsed.data);
  }
}

/** Leaves no prompt that is about this character or holds them up. */
export function releasePrompts(tx: Transaction, id: string): void {
  for (const prompt of tx.all(prompts).filter((each) => involves(each, id))) {
    if (!tx.ruleset.prompts.get(prompt.kind)?.survivesLeaving) continue;
    tx.put(prompts, {
      ...prompt,
      characterId: prompt.characterId === id ? null : prompt.characterId,
      blocks: prompt.blocks.filter((blocked) => blocked !== id),
    });
  }
  cancelPrompts(tx, (prompt) => involves(prompt, id));
}

export function requireUnblocked(
  tx: Transaction,
  { id, name }: { id: string; name: string },
): void {
  if (tx.all(prompts).some(({ blocks }) => blocks.includes(id))) {
    refuse("waiting-on-prompt", { name }, "conflict");
  }
}
