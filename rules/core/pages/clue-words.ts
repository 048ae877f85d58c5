import { LIMITS } from "../limits";
import { withoutLinks, withoutSecrets } from "./secrets";

const BOLD_LEAD =
  /^(\*\*|__)(?<title>.{1,300}?)\1(?:[.:]|\s[—–-]|(?<=[.:!?]..)|(?=\s\p{Lu}))(?<rest>.*)$/u;
/** A very short word before the stop, or a usual abbreviation, is "Dr." or "ул." and ends nothing. */
const FIRST_SENTENCE =
  /^(?<title>.{4,290}?[\p{L}\p{N}]{3}(?<!\s(?:Mrs|Sgt|Col|Capt|Prof|пос|дер|пер|наб|тов|проф))[.!?…])\s+(?<rest>\p{Lu}.*)$/u;

function plain(words: string): string {
  return words
    .replace(/\\(\p{P}|\|)|[*`]|~~|==|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/gu, "$1")
    .trim();
}

/** What a player gets of a clue. Its title is its words in bold, or else its first sentence. */
export function clueWords(written: string, more = ""): { title: string; text: string } {
  const [words = "", detail = ""] = [written, more].map((part) =>
    withoutLinks(withoutSecrets(part))
      .replace(/<br ?\/?>|\s/gi, " ")
      .replace(/ +/g, " ")
      .trim(),
  );
  const { title = words, rest = "" } =
    (BOLD_LEAD.exec(words) ?? FIRST_SENTENCE.exec(words))?.groups ?? {};
  const name = plain(title).replace(/(?<!\.)[.:]$/, "");
  const long = name.length > LIMITS.line;
  const text = [long ? name : "", plain(rest), plain(detail)].filter(Boolean).join(" ");
  return {
    title: long ? `${name.slice(0, LIMITS.name).replace(/ \S*$/, "")}…` : name,
    text: text.slice(0, LIMITS.post),
  };
}
