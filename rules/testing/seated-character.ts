import type { Game } from "./game";
import type { Sitter } from "./sitter";

/** A character, and the seat that plays it: the GM's, for an NPC. */
export class SeatedCharacter {
  constructor(
    readonly game: Game,
    readonly id: string,
    readonly seat: Sitter,
  ) {}

  /** The kinds of the prompts that wait for this character. */
  get asked(): string[] {
    return this.seat.prompts.filter((p) => p.characterId === this.id).map(({ kind }) => kind);
  }

  /** Sends a command with this character's id in it. */
  does(type: string, input: object = {}): void {
    this.seat.send({ type, characterId: this.id, ...input });
  }

  answers(answer: unknown): void {
    const prompt = this.seat.prompts.find(({ characterId }) => characterId === this.id);
    if (!prompt) throw new Error("No prompt waits for this character");
    this.seat.send({ type: "prompt.answer", promptId: prompt.id, answer });
  }
}
