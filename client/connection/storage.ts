import { readStored, writeStored } from "@/client/ui/stored";
import { isObject } from "@/rules/core/json";

/** A form's fields, as JSON, and the name that the form keeps them under. */
export interface Written {
  name: string;
  fields: string | null;
}

/** A command on its way. It holds its form's draft until the server has answered. */
export interface Letter {
  key: string;
  command: unknown;
  /** Where its author was looking. It is refused rather than heard anywhere else. */
  sceneId?: string;
  draft?: Written;
  /** False only while the server certainly has not seen it. */
  tried?: boolean;
  /** Its author wants it back: in its form, or aside. */
  recalled?: "form" | "aside";
}

export function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

function isLetter(value: unknown): value is Letter {
  return isObject(value) && "key" in value && "command" in value;
}

export function lettersIn(text: string | null): Letter[] {
  const list = parsed(text);
  return Array.isArray(list) ? list.filter(isLetter) : [];
}

/** The `outbox` is still to be sent. What is `aside` came back while its form held something else. */
export type Pile = "outbox" | "aside";

/** What one seat has written on this device and the server does not have. Its tabs share it. */
export class SeatStorage {
  constructor(readonly seatKey: string) {}

  pileKey(pile: Pile): string {
    return `${pile}:${this.seatKey}`;
  }

  draftKey(name: string): string {
    return `draft:${this.seatKey}:${name}`;
  }

  letters(pile: Pile): Letter[] {
    return lettersIn(readStored(this.pileKey(pile)));
  }

  find(pile: Pile, key: string): Letter | undefined {
    return this.letters(pile).find((letter) => letter.key === key);
  }

  /** Replaces the letter with that key, or adds it at the end. */
  put(pile: Pile, letter: Letter): void {
    const letters = this.letters(pile);
    const index = letters.findIndex(({ key }) => key === letter.key);
    this.keep(pile, index < 0 ? [...letters, letter] : letters.with(index, letter));
  }

  remove(pile: Pile, key: string): void {
    this.keep(
      pile,
      this.letters(pile).filter((letter) => letter.key !== key),
    );
  }

  draft(name: string): string | null {
    return readStored(this.draftKey(name));
  }

  setDraft(name: string, fields: string | null): void {
    writeStored(this.draftKey(name), fields);
  }

  /** Returns an unsent letter's words to their form, without ever writing over newer ones. */
  handBack(letter: Letter): void {
    const { draft, recalled } = letter;
    if (!draft?.fields) return;
    if (recalled === "aside" || this.draft(draft.name)) this.put("aside", letter);
    else this.setDraft(draft.name, draft.fields);
  }

  /** Swaps words that were set aside with whatever their form holds now. */
  reopen(key: string): void {
    const letter = this.find("aside", key);
    if (!letter?.draft) return;
    const { name } = letter.draft;
    const fields = this.draft(name);
    this.setDraft(name, letter.draft.fields);
    if (fields) this.put("aside", { key, command: null, draft: { name, fields } });
    else this.remove("aside", key);
  }

  private keep(pile: Pile, letters: Letter[]): void {
    writeStored(this.pileKey(pile), letters.length > 0 ? JSON.stringify(letters) : null);
  }
}
