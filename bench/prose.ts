import { Messages, type MessageTree } from "@/server/messages";

function wordsIn(tree: MessageTree): string[] {
  return Object.values(tree).flatMap((branch) =>
    typeof branch === "string" ? (branch.toLowerCase().match(/[а-яё]+/g) ?? []) : wordsIn(branch),
  );
}

/**
 * Writes the interface's Russian words in a seeded random order. No phrase comes twice, so the
 * result compresses no better than people's writing.
 */
export function proseWriter(): (characters: number) => string {
  const words = wordsIn(new Messages().load("ru", "aquarius"));
  let seed = 1;
  return (characters) => {
    let text = "";
    while (text.length < characters) {
      seed = (seed * 48_271) % 2_147_483_647;
      text += `${words[seed % words.length]}${seed % 11 === 0 ? ". " : " "}`;
    }
    return text.slice(0, characters).trim();
  };
}
