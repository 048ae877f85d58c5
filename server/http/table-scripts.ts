import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { RULESET_IDS, rulesetOf, type RulesetId } from "@/rules/registry";
import { PACKAGE_ROOT } from "@/server/paths";

const PAGE = "/c/[id]/page";

function built(path: string): string {
  return readFileSync(join(PACKAGE_ROOT, ".next", path), "utf8");
}

function pageScripts(): string[] {
  const defined: { __RSC_MANIFEST?: Record<string, { entryJSFiles: Record<string, string[]> }> } =
    {};
  runInNewContext(built(`server/app${PAGE}_client-reference-manifest.js`), defined);
  return defined.__RSC_MANIFEST?.[PAGE]?.entryJSFiles[`[project]/app${PAGE}`] ?? [];
}

/** Next lists what the page may load, but only by number. A game's part sends that game's commands. */
function gameScripts(game: RulesetId): string[] {
  const others = RULESET_IDS.filter((id) => id !== game).map(rulesetOf);
  const own = [...rulesetOf(game).commands.keys()].filter((type) =>
    others.every(({ commands }) => !commands.has(type)),
  );
  const parts: Record<string, { files: string[] }> = JSON.parse(
    built(`server/app${PAGE}/react-loadable-manifest.json`),
  );
  const part = Object.values(parts).find(({ files }) =>
    files.map(built).some((script) => own.some((type) => script.includes(`type:"${type}"`))),
  );
  return part?.files ?? [];
}

const known = new Map<RulesetId, string[]>();

/** The addresses of a player's script at the table. In development there is no build, and none. */
export function tableScripts(game: RulesetId): string[] {
  if (process.env.NODE_ENV !== "production") return [];
  const files = known.get(game) ?? [...pageScripts(), ...gameScripts(game)];
  known.set(game, files);
  return files.map((file) => `/_next/${file}`);
}
