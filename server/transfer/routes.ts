import { refuse } from "@/rules/core/refusal";
import { attachment } from "@/server/http/attachment";
import { sendJson, type Route } from "@/server/http/route";
import { writeJsonLines } from "@/server/json-lines";
import { mayCreateCampaigns } from "@/server/people/registration";
import { exportPrep } from "@/server/reuse/prep";
import type { Services } from "@/server/services";
import { gmAt, shut } from "@/server/table/access";
import type { OpenTable } from "@/server/table/open-table";
import { FILE_LIMITS } from "./campaign-file";
import { type CampaignExport, exportCampaign } from "./export";
import { importCampaign, tooLarge } from "./import";

function fileRoute(
  path: string,
  write: (services: Services, table: OpenTable, seatId: string) => Promise<CampaignExport>,
): Route {
  return {
    method: "GET",
    path,
    async handle({ services, account, params, response }) {
      if (account === null) shut("signed-out");
      const { name, length, lines } = await services.tables.hold(params.id ?? "", (table) =>
        write(services, table, gmAt(table, account.id).id),
      );
      response.writeHead(200, {
        "content-type": "application/octet-stream",
        "content-disposition": attachment(name, "shirma"),
        "cache-control": "no-store",
        "x-campaign-lines": length,
      });
      await writeJsonLines(lines, response, FILE_LIMITS.totalBytes);
    },
  };
}

const exportRoute = fileRoute("/api/campaigns/:id/export", ({ database }, table, seatId) =>
  exportCampaign(database, table, seatId),
);
const prepRoute = fileRoute("/api/campaigns/:id/prep", exportPrep);

const importRoute: Route = {
  method: "POST",
  path: "/api/campaigns/import",
  async handle({ services, account, request, response }) {
    if (account === null) shut("signed-out");
    if (!mayCreateCampaigns(services.config, account)) refuse("cannot-create", {}, "forbidden");
    if (Number(request.headers["content-length"]) > FILE_LIMITS.totalBytes) throw tooLarge();
    sendJson(response, 200, await importCampaign(services.database.db, request, account));
  },
};

export const transferRoutes: readonly Route[] = [exportRoute, prepRoute, importRoute];
