import { GMS_ONLY } from "../entries/kind";
import { announce } from "../entries/notice";
import { phrase, type Phrase } from "../phrase";
import type { Transaction } from "../transaction";
import type { RuleTable } from "../rule-tables/rule-table";
import { formsOf, type Row } from "./forms";
import { fieldChanges, listChanges, NAME_FORM } from "./wording";

/** Past this, a line for each row would push the evening's rolls out of the log. */
const MOST_LINES = 20;

export function logRowChanges(
  tx: Transaction,
  kind: RuleTable,
  before: readonly Row[],
  after: readonly Row[],
): void {
  const { title } = kind;
  const forms = { name: NAME_FORM, ...formsOf(kind.columns) };
  const earlier = new Map(before.map((row) => [row.id, row]));
  const kept = new Set(after.map(({ id }) => id));

  const added = after
    .filter(({ id }) => !earlier.has(id))
    .map(({ name }) => phrase("row-added", { title, name }));
  const removed = before
    .filter(({ id }) => !kept.has(id))
    .map(({ name }) => phrase("row-removed", { title, name }));
  const changed = after.flatMap((row): Phrase[] => {
    const was = earlier.get(row.id);
    const changes = was ? fieldChanges(forms, was, row) : [];
    if (!was || changes.length === 0) return [];
    return [phrase("row-changed", { title, name: was.name, changes: listChanges(changes) })];
  });

  const lines = [...changed, ...added, ...removed];
  const counts = { added: added.length, changed: changed.length, removed: removed.length };
  for (const line of lines.length > MOST_LINES
    ? [phrase("rows-changed", { title, ...counts })]
    : lines) {
    announce(tx, line, { tone: "ruling", audience: kind.secret ? GMS_ONLY : "table" });
  }
}
