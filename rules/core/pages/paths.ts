const EXTENSION = /\.(?:md|markdown)$/i;

/** What two spellings of one name share: not the case, the dots on ё, or how macOS composes й. */
export function fold(name: string): string {
  return name.normalize("NFC").toLowerCase().replaceAll("ё", "е").replace(/\s+/g, " ").trim();
}

export function withoutExtension(path: string): string {
  return path.replace(EXTENSION, "");
}

/** Two pages with the same key cannot both exist. */
export function pathKey(path: string): string {
  return fold(withoutExtension(path));
}

export function titleOf(path: string): string {
  return withoutExtension(path.slice(path.lastIndexOf("/") + 1));
}

/** Empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** Whether it names a file inside a folder, and could be unpacked nowhere else. */
export function isSoundPath(path: string): boolean {
  const parts = withoutExtension(path).split("/");
  return !/[\p{Cc}\p{Cs}\\]/u.test(path) && parts.every((part) => !/^[\s.]*$/.test(part));
}

export function pagePath(typed: string): string {
  return EXTENSION.test(typed) ? typed : `${typed}.md`;
}

/** A path for a page called so, that any file system takes and a link can name. */
export function freePath(name: string, isTaken: (key: string) => boolean): string {
  const plain = name.replace(/[\p{Cc}\p{Cs}\\/:*?"<>|#^[\]]/gu, " ").replace(/\s+/g, " ");
  const title =
    [...plain]
      .slice(0, 80)
      .join("")
      .replace(/^[\s.]+|[\s.]+$/g, "") || "1";
  for (let number = 1; ; number++) {
    const path = number === 1 ? `${title}.md` : `${title} ${number}.md`;
    if (!isTaken(pathKey(path))) return path;
  }
}
