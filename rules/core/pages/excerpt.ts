import { frontMatterOf } from "./front-matter";
import { withoutLinks } from "./secrets";

const LONGEST = 240;

/** A page's opening words, for the GM's card of what it is about. */
export function excerptOf(text: string): string {
  const opening = withoutLinks(frontMatterOf(text).body.slice(0, LONGEST * 8))
    .replace(/^\s*# .*|^\|.*/gm, "")
    .replace(/^(?:#+ |> ?(?:\[![\w-]+\][+-]? ?)?)|%%|\*\*/gm, "")
    .replace(/\s*\n\s*/g, "\n")
    .trim();
  return opening.length > LONGEST ? `${opening.slice(0, LONGEST).replace(/\s\S*$/, "")}…` : opening;
}
