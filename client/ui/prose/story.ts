export const STYLES = ["bold", "italic", "underlined", "struck"] as const;
export type Style = (typeof STYLES)[number];

/** A stretch of text in one look. A line break is "\n". */
export interface Run {
  text: string;
  styles: Style[];
  code?: boolean;
  /** Only `http`, `https` or `mailto`. */
  href?: string;
}

/** What a post or a recap is made of. The screen and the download are both written from these. */
export type Block =
  | { kind: "paragraph" | "heading"; runs: Run[] }
  | { kind: "quote" | "spoiler"; title: string; blocks: Block[] }
  | { kind: "list"; items: { number: number | undefined; blocks: Block[] }[] }
  | { kind: "table"; aligns: ("left" | "center" | "right" | null)[]; rows: Run[][][] }
  | { kind: "code"; text: string }
  | { kind: "rule" };
