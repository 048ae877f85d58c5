import { isObject } from "../json";
import type { RecordChange } from "../records/store";

/** For `watches`: what a changed page belonged to, before and after. */
export function ownersOf(change: RecordChange, field: "subject" | "handoutId"): string[] {
  if (change.kind !== "page") return [];
  return [change.before?.data, change.after?.data].flatMap((page) => {
    const owner = isObject(page) ? page[field] : null;
    return typeof owner === "string" ? owner : [];
  });
}
