import { refuse } from "../refusal";
import type { Table } from "../table";
import type { PromptKind } from "./kind";
import { type Prompt, prompts } from "./prompt";

export interface Question<Data> extends Partial<Pick<Prompt, "forGm" | "secret" | "blocks">> {
  characterId: string | null;
  data: Data;
}

/**
 * Stores a prompt, unless a standing order answers it here and now. So it may or may not have run
 * `resolve` when it returns: make it the last thing that a step does.
 */
export function ask<Data, Answer>(
  table: Table,
  kind: PromptKind<string, Data, Answer>,
  question: Question<NoInfer<Data>>,
): void {
  const { characterId, data, forGm = false, secret = false, blocks = [] } = question;
  if (!table.ruleset.prompts.has(kind.kind)) throw new Error(`No topic lists "${kind.kind}"`);
  const standing = kind.standing?.(table, data);
  if (standing !== undefined) {
    kind.resolve(table, data, standing);
    return;
  }
  table.put(prompts, {
    id: table.newId(),
    kind: kind.kind,
    actionId: table.action?.id ?? null,
    characterId,
    forGm,
    secret,
    blocks,
    at: table.now,
    data: kind.data.parse(data),
  });
}

/** A stored prompt's kind, with its data checked against that kind. */
export function opened(table: Table, prompt: Prompt): { kind: PromptKind; data: unknown } {
  const kind = table.ruleset.prompts.get(prompt.kind);
  const parsed = kind?.data.safeParse(prompt.data);
  if (!kind || !parsed?.success) refuse("damaged-data", { kind: "prompt", field: prompt.kind });
  return { kind, data: parsed.data };
}

/** The open prompts of one kind. */
export function promptsOf<Data>(
  table: Table,
  kind: PromptKind<string, Data>,
): (Prompt & { data: Data })[] {
  return table
    .all(prompts)
    .filter((prompt) => prompt.kind === kind.kind)
    .map((prompt) => ({ ...prompt, data: kind.data.parse(prompt.data) }));
}

/** Drops the matching prompts unanswered. */
export function cancelPrompts(table: Table, matches: (prompt: Prompt) => boolean): void {
  for (const prompt of table.all(prompts).filter(matches)) {
    if (!table.find(prompts, prompt.id)) continue;
    table.remove(prompts, prompt.id);
    const kind = table.ruleset.prompts.get(prompt.kind);
    const parsed = kind?.data.safeParse(prompt.data);
    if (parsed?.success) kind?.cancel?.(table, parsed.data);
  }
}

/** Leaves no prompt that is about this character or holds them up. */
export function releasePrompts(table: Table, id: string): void {
  const involves = (prompt: Prompt): boolean =>
    prompt.characterId === id || prompt.blocks.includes(id);
  for (const prompt of table.all(prompts).filter(involves)) {
    if (!table.ruleset.prompts.get(prompt.kind)?.survivesLeaving) continue;
    table.put(prompts, {
      ...prompt,
      characterId: prompt.characterId === id ? null : prompt.characterId,
      blocks: prompt.blocks.filter((blocked) => blocked !== id),
    });
  }
  cancelPrompts(table, involves);
}

export function requireUnblocked(table: Table, { id, name }: { id: string; name: string }): void {
  if (table.all(prompts).some(({ blocks }) => blocks.includes(id))) {
    refuse("waiting-on-prompt", { name }, "conflict");
  }
}
