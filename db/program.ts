/**
 * The file that a thread or a child process runs: its bundle beside ours in a build, and otherwise
 * its source, with the module that teaches Node.js to read TypeScript.
 */
export function programFor(
  name: "database-thread" | "picture-process",
  source: URL,
): { readonly url: URL; readonly isSource: boolean } {
  const isSource = import.meta.url.endsWith(".ts");
  return { url: isSource ? source : new URL(`${name}.js`, import.meta.url), isSource };
}
