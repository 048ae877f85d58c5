import { refuse } from "@/rules/core/refusal";

const SPACE = /[\s\u200b\u2060]*/uy;
const SYMBOL = /\d+|\p{L}+|./suy;

/** A place in typed text. What a letter means depends on where it stands, so there are no tokens. */
export class Cursor {
  /** Just past the last thing that was taken. */
  offset = 0;

  constructor(readonly text: string) {}

  /** Of the next thing, counted in characters from 1. */
  get position(): number {
    return this.offset + (this.at(SPACE, this.offset)?.length ?? 0) + 1;
  }

  /** Whether a space comes before the next thing. */
  get spaced(): boolean {
    return this.position > this.offset + 1;
  }

  get rest(): string {
    return this.text.slice(this.position - 1);
  }

  /** Patterns must be sticky. */
  peek(pattern: RegExp): string | undefined {
    return this.at(pattern, this.position - 1);
  }

  take(pattern: RegExp): string | undefined {
    const found = this.peek(pattern);
    if (found !== undefined) this.skip(found.length);
    return found;
  }

  /** The first name whose spelling comes next. */
  takeOneOf<Name>(spellings: ReadonlyArray<readonly [Name, RegExp]>): Name | undefined {
    return spellings.find(([, pattern]) => this.take(pattern) !== undefined)?.[0];
  }

  skip(length: number): void {
    this.offset = this.position - 1 + length;
  }

  /** Refuses what comes next. */
  refuse(code: Parameters<typeof refuse>[0]): never {
    return refuse(code, { position: this.position, found: this.peek(SYMBOL) ?? "" });
  }

  private at(pattern: RegExp, offset: number): string | undefined {
    pattern.lastIndex = offset;
    return pattern.exec(this.text)?.[0];
  }
}
