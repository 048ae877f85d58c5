import { digestOf } from "./digest";

/** `what` is anything that tells one button of a page from the others, such as a passage's words. */
export function markId(pageId: string, what: string): string {
  return `${pageId}:${digestOf(what)}`;
}
