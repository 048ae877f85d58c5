import type { Reader } from "@/rules/core/records/reader";
import { refuse } from "@/rules/core/refusal";
import { defineTopic } from "@/rules/core/topic";
import { characters } from "../characters/sheet";
import { damageCommand } from "./damage";
import { WOUND_ROWS } from "../wounds/pyramid";
import { pyramidTable } from "../wounds/pyramid-table";

function verify(reader: Reader): void {
  const { rows } = reader.one(pyramidTable);
  const thresholds = WOUND_ROWS.map((id) => rows.find((row) => row.id === id)?.exceeds ?? 0);
  if (thresholds.some((exceeds, index) => exceeds <= (thresholds[index - 1] ?? -1))) {
    refuse("pyramid-out-of-order");
  }
  for (const { name, sheet } of reader.all(characters)) {
    const overfull = rows.find(
      ({ id, circles }) => sheet.wounds.filter(({ row }) => row === id).length > circles,
    );
    if (overfull) refuse("pyramid-too-small", { name, row: overfull.name });
  }
}

export const damageTopic = defineTopic({
  commands: [damageCommand],
  ruleTables: [pyramidTable],
  verify,
});
