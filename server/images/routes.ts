import { z } from "zod";
import { findImage } from "@/db/queries/images";
import { parseInput } from "@/rules/core/parse-input";
import { IMAGE_SIDES, uploadLimits } from "@/rules/core/prep/image-limits";
import { maySeeImage } from "@/rules/core/projection/records";
import { refuse } from "@/rules/core/refusal";
import { viewerOf } from "@/rules/core/seats/seat";
import { sendJson, type Route } from "@/server/http/route";
import { seatAt, shut, viewerAt } from "@/server/table/access";
import { plainIdSchema } from "@/server/table/inputs";
import { encodeImage } from "./encode";
import { receive } from "./receive";
import { storeImage } from "./storage";

const uploadSchema = z.object({
  id: plainIdSchema,
  use: z.enum(["portrait", "handout", "map"]).default("handout"),
});

const downloadSchema = z.object({
  id: plainIdSchema,
  imageId: plainIdSchema,
  size: z.enum(["full", "thumb"]).default("full"),
  as: z.string().optional(),
  viewToken: z.string().optional(),
});

const upload: Route = {
  method: "POST",
  path: "/api/campaigns/:id/images",
  async handle({ request, response, params, query, services, account }) {
    const { id, use } = parseInput(uploadSchema, { ...Object.fromEntries(query), ...params });
    const accountId = account?.id ?? shut("signed-out");
    const table = await services.tables.read(id);
    const seat = seatAt(table, accountId);
    if (seat.role === "spectator") refuse("players-only", {}, "forbidden");
    if (table.archived) refuse("campaign-archived", {}, "conflict");
    const side = IMAGE_SIDES[seat.role === "gm" ? use : "portrait"];
    const image = await receive(request, accountId, uploadLimits(side).megabytes, (file) =>
      encodeImage(file, side),
    );
    const latest = await services.tables.read(id);
    const sender = viewerOf(seatAt(latest, accountId));
    sendJson(response, 200, await storeImage(services.database.db, latest, sender, image));
  },
};

const download: Route = {
  method: "GET",
  path: "/api/campaigns/:id/images/:imageId",
  async handle({ request, response, params, query, services, account }) {
    const { id, imageId, size, ...sight } = parseInput(downloadSchema, {
      ...Object.fromEntries(query),
      ...params,
    });
    if (!account && sight.viewToken === undefined) shut("signed-out");
    const table = await services.tables.read(id);
    const viewer = viewerAt(table, { ...sight, accountId: account?.id });
    if (!maySeeImage(table.state, viewer, imageId)) refuse("no-such-image", {}, "missing");

    // The browser asks each time, so a picture that is hidden again is gone; the answer is cheap.
    const headers = { etag: `"${imageId}-${size}"`, "cache-control": "private, no-cache" };
    if (request.headers["if-none-match"] === headers.etag) {
      response.writeHead(304, headers).end();
      return;
    }
    const bytes = await findImage(services.database.db, id, imageId, size);
    if (!bytes) refuse("no-such-image", {}, "missing");
    response
      .writeHead(200, { ...headers, "content-type": "image/webp", "content-length": bytes.length })
      .end(bytes);
  },
};

export const imageRoutes: readonly Route[] = [upload, download];
