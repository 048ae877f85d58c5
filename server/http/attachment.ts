/** A `Content-Disposition` that keeps a name in any alphabet, and nothing that a path could misread. */
export function attachment(name: string, extension: string): string {
  const safe = name.replace(/[\p{C}"*/:<>?\\|]/gu, "_").replace(/^[. ]+/, "") || "_";
  const file = `${safe}.${extension}`;
  const encoded = encodeURIComponent(file).replace(
    /['()]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `attachment; filename="${file.replace(/[^\w .-]/g, "_")}"; filename*=UTF-8''${encoded}`;
}
