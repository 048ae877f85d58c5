import { z } from "zod";
import { canWatch, characters } from "../characters/character";
import { isAble, playerOf } from "../characters/player";
import { defineCollection } from "../records/kind";
import type { Reader } from "../records/reader";
import { inSceneShape, namedScene } from "../scenes/scene";
import { seats } from "../seats/seat";
import { controls, type Viewer } from "../viewer";

const promptSchema = z.object({
  id: z.string(),
  kind: z.string(),
  ...inSceneShape,
  actionId: z.string().nullable(),
  /** Set if it was raised apart from the rest of that action. */
  strand: z.string().optional(),
  /** Whom it is about. Their player may answer, unless it is `forGm`. */
  characterId: z.string().nullable(),
  forGm: z.boolean(),
  /** Those who cannot answer do not learn that it exists. */
  secret: z.boolean(),
  /** The characters who cannot start anything else until it is answered. */
  blocks: z.array(z.string()),
  at: z.number(),
  /** Of `data`. Release 0.1.0 stored none. */
  version: z.int().default(1),
  data: z.unknown(),
});
export type Prompt = z.infer<typeof promptSchema>;

export interface PromptView<Shown = unknown> {
  id: string;
  kind: string;
  characterId: string | null;
  /** The seat that is awaited; null for the GM. */
  seatId: string | null;
  /** Only characters that the viewer knows of; in a secret prompt, only their own. */
  blocks: string[];
  at: number;
  /** Null for those who cannot answer. */
  view: Shown | null;
}

export function awaitedSeat(reader: Reader, { kind, characterId, forGm }: Prompt): string | null {
  if (forGm || characterId === null) return null;
  const theirs = isAble(reader, characterId) || reader.ruleset.prompts.get(kind)?.evenIfUnable;
  return theirs ? playerOf(reader, characterId) : null;
}

export function mayAnswer(reader: Reader, viewer: Viewer, prompt: Prompt): boolean {
  return controls(viewer, { seatId: awaitedSeat(reader, prompt) });
}

export function knowsOfPrompt(reader: Reader, viewer: Viewer, prompt: Prompt): boolean {
  if (mayAnswer(reader, viewer, prompt)) return true;
  const character = reader.find(characters, prompt.characterId ?? "");
  return !prompt.secret && character !== undefined && canWatch(viewer, character);
}

export const prompts = defineCollection({
  kind: "prompt",
  schema: promptSchema,
  sceneOf: namedScene,
  view(prompt, { viewer, reader }): PromptView | null {
    if (!knowsOfPrompt(reader, viewer, prompt)) return null;
    const known = (id: string): boolean => {
      const character = reader.find(characters, id);
      return character !== undefined && canWatch(viewer, character);
    };
    const own = (id: string): boolean =>
      controls(viewer, reader.find(characters, id) ?? { seatId: null });
    const answering = mayAnswer(reader, viewer, prompt);
    const { id, kind, characterId, at, data } = prompt;
    return {
      id,
      kind,
      characterId,
      at,
      seatId: awaitedSeat(reader, prompt),
      blocks: prompt.blocks.filter(prompt.secret ? own : known),
      view: answering ? (reader.ruleset.prompts.get(kind)?.view(data, { viewer }) ?? {}) : null,
    };
  },
  watches: ({ kind }) => kind === seats.kind || kind === characters.kind,
});
export type Prompts = typeof prompts;

export function involves({ characterId, blocks }: Prompt, id: string): boolean {
  return characterId === id || blocks.includes(id);
}
