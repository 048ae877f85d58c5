const COUNT = /^\(\d+\) /;

/** Next rewrites the title on navigation, so the count is put back whenever the head changes. */
export function showCount(count: number): () => void {
  function write(shown: number): void {
    const title = (shown > 0 ? `(${shown}) ` : "") + document.title.replace(COUNT, "");
    if (document.title !== title.trim()) document.title = title;
  }
  const observer = new MutationObserver(() => write(count));
  observer.observe(document.head, { childList: true, subtree: true, characterData: true });
  write(count);
  return () => {
    observer.disconnect();
    write(0);
  };
}
