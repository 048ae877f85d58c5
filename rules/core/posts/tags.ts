/** Code and escaped brackets come first, so that a tag in them is passed over. */
const TAG =
  /```[^`]*```|`[^`\n]+`|\\.|\[(\/?)(b|i|u|s|quote|spoiler|color|size|font|center)((?<![bius])[= ][^\]\n]{0,200})?\]/gi;

/** Each tag that has a partner, in order. One that has none is only text. */
export function pairedTags(text: string): RegExpExecArray[] {
  const open = new Map<string, RegExpExecArray[]>();
  const paired: RegExpExecArray[] = [];
  for (const tag of text.matchAll(TAG)) {
    const name = tag[2]?.toLowerCase();
    if (name === undefined) continue;
    const waiting = open.get(name) ?? [];
    open.set(name, waiting);
    const opening = tag[1] ? waiting.pop() : undefined;
    if (opening) paired.push(opening, tag);
    if (!tag[1]) waiting.push(tag);
  }
  return paired.sort((a, b) => a.index - b.index);
}

/** For wherever a text cannot be folded: `cover` stands for each spoiler. */
export function withoutSpoilers(text: string, cover: string): string {
  let [kept, from, depth] = ["", 0, 0];
  for (const { 0: whole, 1: slash, 2: name, index } of pairedTags(text)) {
    if (name?.toLowerCase() !== "spoiler") continue;
    if (depth === 0) kept += text.slice(from, index) + cover;
    depth += slash ? -1 : 1;
    from = index + whole.length;
  }
  return kept + text.slice(from);
}
