import { z } from "zod";
import { findDownload, putDownload } from "@/db/queries/downloads";
import { LIMITS } from "@/rules/core/limits";
import { parseInput } from "@/rules/core/parse-input";
import { refuse } from "@/rules/core/refusal";
import { attachment } from "@/server/http/attachment";
import { readBody } from "@/server/http/read-body";
import { type Route, sendJson } from "@/server/http/route";
import { seatAt, shut } from "@/server/table/access";

const PATH = "/api/campaigns/:id/download";
const MEGABYTES = 50;
const KEPT_MS = 10 * 60_000;

const fileSchema = z.object({
  name: z
    .string()
    .max(LIMITS.line)
    .regex(/^\P{Cc}*$/u),
  extension: z.enum(["md", "csv"]),
});

type Call = Parameters<Route["handle"]>[0];

async function ownerOf({
  services,
  account,
  params,
}: Call): Promise<{ campaignId: string; seatId: string }> {
  const accountId = account?.id ?? shut("signed-out");
  return services.tables.hold(params.id ?? "", async (table) => ({
    campaignId: table.id,
    seatId: seatAt(table, accountId).id,
  }));
}

/** A messenger's built-in browser saves only what comes from an address, so a page sends its file here first. */
export const downloadRoutes: readonly Route[] = [
  {
    method: "POST",
    path: PATH,
    async handle(call) {
      const owner = await ownerOf(call);
      const file = parseInput(fileSchema, Object.fromEntries(call.query));
      const content = await readBody(call.request, MEGABYTES * 2 ** 20, () =>
        refuse("download-too-large", { max: MEGABYTES }),
      );
      await putDownload(call.services.database.db, { ...owner, ...file, content }, KEPT_MS);
      sendJson(call.response, 200, {});
    },
  },
  {
    method: "GET",
    path: PATH,
    async handle(call) {
      const file = await findDownload(call.services.database.db, await ownerOf(call));
      if (!file) refuse("gone", {}, "missing");
      call.response.writeHead(200, {
        "content-type": "application/octet-stream",
        "content-disposition": attachment(file.name, file.extension),
        "content-length": file.content.length,
        "cache-control": "no-store",
      });
      call.response.end(file.content);
    },
  },
];
