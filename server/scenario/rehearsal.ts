import { decide } from "@/rules/core/decide";
import { linksIn } from "@/rules/core/pages/links";
import { targetsOf } from "@/rules/core/pages/targets";
import { viewFor } from "@/rules/core/projection/records";
import { Reader } from "@/rules/core/records/reader";
import { Overlay } from "@/rules/core/records/store";
import { FOLDER_LIMITS } from "@/rules/core/scenario/files";
import type { Report } from "@/rules/core/scenario/report";
import { ANY_GM } from "@/rules/core/viewer";
import type { Dice } from "@/rules/dice/dice";
import { newId } from "@/server/table/ids";
import type { OpenTable } from "@/server/table/open-table";
import type { ImportCommand } from "./command";
import type { Plan } from "./plan";

/** The campaign as the command would leave it, or else its refusal. Nothing is stored. */
export function rehearse({ state, seq }: OpenTable, command: ImportCommand, dice: Dice): Reader {
  const { ruleset, records } = state;
  const { changes } = decide(
    { ruleset, records, seq: seq + 1, sender: ANY_GM, now: Date.now(), dice, newId },
    command,
    new Map(),
  );
  return new Reader(ruleset, Overlay.at("after", changes, records));
}

/** The links of the plan's pages that lead nowhere, once they are in. */
export function reportOn(after: Reader, { pages, pictures, skipped }: Plan): Report {
  const resolve = targetsOf(viewFor(after, ANY_GM));
  const brokenLinks: Report["brokenLinks"] = [];
  for (const { path, at, file } of pages) {
    for (const target of new Set(linksIn(file.text).map((link) => link.target))) {
      if (brokenLinks.length >= FOLDER_LIMITS.brokenLinks) break;
      if (!resolve(target, at)) brokenLinks.push({ path, target });
    }
  }
  return { pages: pages.length, pictures: pictures.length, skipped, brokenLinks };
}
