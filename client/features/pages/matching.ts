import { fold } from "@/rules/core/pages/paths";

/** Those that have every word of the query. The first text is the name, and a match in it leads. */
export function matching<Item>(
  items: readonly Item[],
  query: string,
  textsOf: (item: Item) => (string | undefined)[],
): Item[] {
  const wanted = fold(query);
  const words = wanted.split(" ");
  const ranked = items.flatMap((item) => {
    const texts = textsOf(item);
    const [name, all] = [fold(texts[0] ?? ""), fold(texts.join(" "))];
    if (!words.every((word) => all.includes(word))) return [];
    const ranks = [name === wanted, name.startsWith(wanted), name.includes(wanted), true];
    return { item, rank: ranks.indexOf(true) };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}
