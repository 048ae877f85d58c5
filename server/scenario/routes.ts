import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { parseInput } from "@/rules/core/parse-input";
import { MEGABYTE } from "@/rules/core/prep/image-limits";
import { refuse } from "@/rules/core/refusal";
import { PAGE_ROLES, PICTURE_ROLES } from "@/rules/core/scenario/files";
import type { Choices } from "@/rules/core/scenario/report";
import { localeSchema } from "@/rules/core/schemas";
import { attachment } from "@/server/http/attachment";
import { type Route, sendJson } from "@/server/http/route";
import { gmAt, openToGm, shut } from "@/server/table/access";
import { plainIdSchema } from "@/server/table/inputs";
import { filesOf, zipped } from "./export";
import { readFolder } from "./folder";
import { importFolder, previewImport } from "./import";
import { withUpload } from "./upload";

const MOST_CHOICE_BYTES = 20 * MEGABYTE;

const requestSchema = z.object({
  id: plainIdSchema,
  preview: z.stringbool().default(false),
  /** So many bytes at the start of the body are the choices, as JSON. The zip follows them. */
  choices: z.coerce.number().int().min(0).max(MOST_CHOICE_BYTES).default(0),
  locale: localeSchema.default("en"),
});

const choicesSchema = z.strictObject({
  roles: z.record(z.string(), z.enum([...PAGE_ROLES, ...PICTURE_ROLES, "skip"])).default({}),
  overwrite: z.record(z.string(), z.number()).default({}),
});

function choicesIn(head: Buffer): Choices {
  let given: unknown;
  try {
    given = JSON.parse(head.toString() || "{}");
  } catch {
    refuse("bad-request", { reason: "The choices are not JSON" });
  }
  return parseInput(choicesSchema, given);
}

const bring: Route = {
  method: "POST",
  path: "/api/campaigns/:id/scenario",
  async handle({ services, account, params, query, request, response }) {
    const accountId = account?.id ?? shut("signed-out");
    const asked = parseInput(requestSchema, { ...Object.fromEntries(query), ...params });
    const { id: campaignId, locale, choices: headBytes } = asked;
    openToGm(await services.tables.read(campaignId), accountId);
    function checkWanted(): void {
      if (request.socket.destroyed) refuse("bad-request", { reason: "The sender has left" });
    }
    const answer = await withUpload(request, { accountId, headBytes }, async ({ files }, head) => {
      const errand = { campaignId, accountId, locale, choices: choicesIn(head), checkWanted };
      const work = asked.preview ? previewImport : importFolder;
      return work(services, await readFolder(files), errand);
    });
    sendJson(response, 200, answer);
  },
};

const take: Route = {
  method: "GET",
  path: "/api/campaigns/:id/scenario",
  async handle({ services, account, params, response }) {
    const accountId = account?.id ?? shut("signed-out");
    const table = await services.tables.read(params.id ?? "");
    gmAt(table, accountId);
    const files = filesOf(services.database.db, table.id, table.state);
    response.writeHead(200, {
      "content-type": "application/zip",
      "content-disposition": attachment(table.name, "zip"),
      "cache-control": "no-store",
    });
    await pipeline(zipped(files), response);
  },
};

export const scenarioRoutes: readonly Route[] = [bring, take];
