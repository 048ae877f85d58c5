/**
 * One rule, in one language. Its texts are ICU messages, in which `{checks_usualTarget}` is the
 * campaign's setting. The tables and settings that name the rule's id are shown under it.
 */
export interface Rule {
  /** The anchor that modifiers, tables and settings link to. */
  id: string;
  title: string;
  /** What the game's own rules say. */
  game?: string;
  /** What Shirma decides where they are silent. */
  house?: string;
  /** Worked with the default numbers. */
  example?: string;
}

export interface Chapter {
  title: string;
  rules: Rule[];
}

export interface Book {
  /** The game in a minute, a paragraph each. */
  opening: string[];
  chapters: Chapter[];
}
