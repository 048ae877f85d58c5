import { FIRST_SCENE } from "../protocol";
import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import type { EntryKind } from "./kind";

/** Logs the GM's word on an entry, or its corrected copy, for those who saw that entry and no others. */
export function logRuling<Data>(
  tx: Transaction,
  entryId: string,
  kind: EntryKind<string, Data>,
  data: NoInfer<Data>,
): string {
  const [ruled] = tx.journal.read([entryId]);
  // Its scene has been closed, and what follows from a ruling would happen among other people.
  if (!ruled || (ruled.sceneId ?? FIRST_SCENE) !== tx.sceneId)
    refuse("too-late-to-rule", {}, "conflict");
  const { audience, witnesses } = ruled;
  const id = tx.log(kind, data, audience);
  if (witnesses) tx.journal.write({ ...tx.entry(kind, id), witnesses });
  return id;
}
