import { refuse } from "@/rules/core/refusal";
import { attachment } from "@/server/http/attachment";
import { sendJson, type Route } from "@/server/http/route";
import { writeJsonLines } from "@/server/json-lines";
import { mayCreateCampaigns } from "@/server/people/registration";
import { gmAt, shut } from "@/server/table/access";
import { FILE_LIMITS } from "./campaign-file";
import { exportCampaign } from "./export";
import { importCampaign, tooLarge } from "./import";

const exportRoute: Route = {
  method: "GET",
  path: "/api/campaigns/:id/export",
  async handle({ services, account, params, response }) {
    if (account === null) shut("signed-out");
    const { name, length, lines } = await services.tables.hold(params.id ?? "", (table) =>
      exportCampaign(services.database, table, gmAt(table, account.id).id),
    );
    response.writeHead(200, {
      "content-type": "application/octet-stream",
      "content-disposition": attachment(name, "shirma"),
      "cache-control": "no-store",
      "x-campaign-lines": length,
    });
    await writeJsonLines(lines, response);
  },
};

const importRoute: Route = {
  method: "POST",
  path: "/api/campaigns/import",
  async handle({ services, account, request, response }) {
    if (account === null) shut("signed-out");
    if (!mayCreateCampaigns(services.config, account)) refuse("cannot-create", {}, "forbidden");
    if (Number(request.headers["content-length"]) > FILE_LIMITS.totalBytes) throw tooLarge();
    sendJson(response, 200, await importCampaign(services.database.db, request, account.id));
  },
};

export const transferRoutes: readonly Route[] = [exportRoute, importRoute];
