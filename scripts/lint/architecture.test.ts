import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

test.each([
  ["rules/core/json.ts", 'import "@/db/rows";', "shirma/import-arrows"],
  ["rules/core/json.ts", 'import "node:fs";', "shirma/import-arrows"],
  ["db/rows.ts", 'import "../rules/core/json";', "shirma/import-arrows"],
  ["server/paths.ts", 'import "@/client/ui/figures";', "shirma/import-arrows"],
  ["client/ui/figures.ts", 'export * from "@/server/paths";', "shirma/import-arrows"],
  ["rules/core/refusal.ts", 'import "./versions";', "shirma/no-cycles"],
  ["rules/core/json.ts", "export const chance = Math.random();", "no-restricted-properties"],
  ["rules/core/json.ts", "export const now = new Date();", "no-restricted-syntax"],
  ["rules/core/json.ts", 'export const page = fetch("/");', "no-restricted-globals"],
])("%s may not say %s", async (filePath, code, rule) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([rule]);
});
