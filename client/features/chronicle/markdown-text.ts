/** Text that a Markdown reader shows as typed: no tags, links or code. Emphasis is harmless. */
function inert(text: string): string {
  return text.replace(/[\\<[\]`]/g, "\\$&");
}

export function oneLine(text: string): string {
  return inert(text.replace(/\s+/g, " ").trim());
}

/** Later lines are quoted under the first, so typed text cannot pass for an entry of its own. */
export function listItem(head: string, text: string): string {
  const [first, ...rest] = inert(text).split(/\r\n|[\n\r\u2028\u2029]/);
  return [`- ${head} ${first}`, ...rest.map((line) => `  > ${line}`)].join("\n");
}

export function fileName(title: string): string {
  return `${title.replace(/[\\/:*?"<>|\p{Cc}]/gu, " ").trim()}.md`;
}
