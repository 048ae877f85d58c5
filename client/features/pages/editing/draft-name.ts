/** A new page goes on from what was the draft of a new note. */
export function draftName(pageId: string | undefined): string {
  return pageId === undefined ? "prep:note:new" : `prep:page:${pageId}`;
}
