import { z } from "zod";
import type { Localized } from "../localized";
import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import type { Fields } from "../rule-tables/fields";
import type { Values } from "./forms";

export const valuesSchema = z.record(z.string().max(100), z.unknown());

/** Validates the values that are given, and names the one at fault as the editor does. */
export function checkedValues(fields: Fields, values: Values, subject: Localized): Values {
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => {
      const field = Object.hasOwn(fields, key) ? fields[key] : undefined;
      if (!field) refuse("no-such-rule", { name: key }, "missing");
      const parsed = field.schema.safeParse(value);
      if (!parsed.success) refuse("rule-value", { subject, field: field.form.label });
      return [key, parsed.data];
    }),
  );
}

/** Lets every topic refuse an edit that breaks something of its own. */
export function verifyRules(tx: Transaction): void {
  for (const topic of tx.ruleset.topics) topic.verify?.(tx.everywhere);
}
