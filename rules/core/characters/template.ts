import type { Locale, Localized } from "../localized";
import type { Reader } from "../records/reader";
import type { Viewer } from "../viewer";

export interface TemplateView {
  id: string;
  npc: boolean;
  name: Localized;
  /** A few words on who they are. */
  blurb: Localized;
}

/** A ready-made character or foe. */
export interface CharacterTemplate<Sheet = unknown> extends TemplateView {
  /** Built against the campaign's own tables; free text is written in `locale`. */
  sheet(reader: Reader, locale: Locale): Sheet;
}

/** Foes are the GM's to know. */
export function templatesFor(reader: Reader, viewer: Viewer): TemplateView[] {
  return reader.ruleset
    .templates(reader)
    .filter(({ npc }) => !npc || viewer.role === "gm")
    .map(({ id, npc, name, blurb }) => ({ id, npc, name, blurb }));
}
