import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { ESLint } from "eslint";
import { expect, onTestFinished, test } from "vitest";

const WRONG = [
  ["rules/core/a", "db/b", "rules-use-only-zod top-folders"],
  ["server/a", "client/ui/b", "top-folders"],
  ["client/api/a", "server/b", "server-only-by-types"],
  ["client/kit/a", "client/shell/b", "client-layers"],
  ["client/features/log/a", "client/features/map/b", "client-layers"],
  ["client/games/zone/a", "client/games/aquarius/b", "client-layers"],
  ["rules/core/c", "rules/zone/b", "rules-layers"],
  ["rules/aquarius/characters/a", "rules/aquarius/attacks/b", "topic-order"],
  ["rules/zone/a", "rules/zone/trade/b", "topic-has-no-place"],
];
const RIGHT = [
  ["client/features/log/c", "client/features/log/d", ""],
  ["client/games/zone/c", "client/kit/d", ""],
  ["rules/aquarius/attacks/c", "rules/aquarius/characters/d", ""],
];

test("the import rules forbid each wrong arrow and a circle of types, and nothing else", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "shirma-arrows-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  };
  write("tsconfig.json", '{"compilerOptions": {"baseUrl": ".", "paths": {"@/*": ["./*"]}}}');
  for (const [from, to] of [...WRONG, ...RIGHT]) {
    write(`${from}.ts`, `import "@/${to}";`);
    write(`${to}.ts`, "");
  }
  write("db/x.ts", 'import type { Y } from "./y"; export type X = Y[];');
  write("db/y.ts", 'import type { X } from "./x"; export type Y = { x: X };');

  const options = ["-c", resolve(".dependency-cruiser.js"), "-T", "json", "."];
  const cruise = promisify(execFile)(resolve("node_modules/.bin/depcruise"), options, { cwd });
  const { violations } = JSON.parse((await cruise).stdout).summary;
  const broken = (path: string) =>
    violations
      .flatMap(({ from, rule }) => (from === `${path}.ts` ? rule.name : []))
      .sort()
      .join(" ");
  for (const [from, , rules] of [...WRONG, ...RIGHT]) expect(broken(from), from).toBe(rules);
  expect(broken("db/x")).toBe("no-circles");
});

test.each([
  ["export const chance = Math.random();", "no-restricted-properties"],
  ["export const now = new Date();", "no-restricted-syntax"],
  ['export const page = fetch("/");', "no-restricted-globals"],
])("the rules may not say %s", async (code, rule) => {
  const [{ messages }] = await new ESLint().lintText(code, { filePath: "rules/core/json.ts" });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([rule]);
});
