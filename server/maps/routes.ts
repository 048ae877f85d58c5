import { createHash } from "node:crypto";
import { z } from "zod";
import { findImage } from "@/db/queries/images";
import { type Patches, patchId } from "@/rules/core/map/fog/records";
import { MOST_MAPS } from "@/rules/core/map/geometry";
import { mapShelf, metresSchema } from "@/rules/core/map/shelves";
import { scenesShowing } from "@/rules/core/map/showing";
import { parseInput } from "@/rules/core/parse-input";
import { IMAGE_LIMITS, IMAGE_SIDES, MEGABYTE } from "@/rules/core/prep/image-limits";
import { viewFor } from "@/rules/core/projection/records";
import { refuse } from "@/rules/core/refusal";
import { idSchema, nameSchema } from "@/rules/core/schemas";
import { viewerOf } from "@/rules/core/seats/seat";
import { type Route, sendJson } from "@/server/http/route";
import { encodeImage } from "@/server/images/encode";
import { receive } from "@/server/images/receive";
import { storeImage } from "@/server/images/storage";
import { gmAt, shut, viewerAt } from "@/server/table/access";
import { newId } from "@/server/table/ids";
import { plainIdSchema } from "@/server/table/inputs";
import type { OpenTable } from "@/server/table/open-table";
import { maskedTile } from "./tiles";
import { laidOver, readUniversalVtt } from "./universal-vtt";

/** The format has no scale, and its makers draw squares of five feet. */
const SQUARE_METRES = 1.5;

const importSchema = z.object({
  id: plainIdSchema,
  name: nameSchema.optional(),
  metres: z.coerce.number().pipe(metresSchema).default(SQUARE_METRES),
});

const tileSchema = z.object({
  id: plainIdSchema,
  mapId: idSchema,
  index: z.coerce.number().int().min(0),
  sceneId: idSchema.optional(),
  as: z.string().optional(),
  viewToken: z.string().optional(),
});

const importMap: Route = {
  method: "POST",
  path: "/api/campaigns/:id/maps",
  async handle({ request, response, params, query, services, account }) {
    const { id, name, metres } = parseInput(importSchema, {
      ...Object.fromEntries(query),
      ...params,
    });
    const accountId = account?.id ?? shut("signed-out");
    function admit(table: OpenTable): number {
      gmAt(table, accountId);
      if (table.archived) refuse("campaign-archived", {}, "conflict");
      const count = table.state.all(mapShelf).length;
      return count < MOST_MAPS ? count : refuse("map-limit", { max: MOST_MAPS });
    }
    admit(await services.tables.read(id));

    const { image, layout } = await receive(
      request,
      accountId,
      IMAGE_LIMITS.vttMegabytes,
      async (file) => {
        const { plan, picture } = readUniversalVtt(file);
        const { megabytes: max } = IMAGE_LIMITS.map;
        if (picture.length > max * MEGABYTE) refuse("image-too-large", { max });
        const encoded = await encodeImage(picture, IMAGE_SIDES.map);
        return { image: encoded, layout: laidOver(plan, encoded) };
      },
    );
    const latest = await services.tables.read(id);
    const sender = viewerOf(gmAt(latest, accountId));
    const { id: imageId, ...size } = await storeImage(services.database.db, latest, sender, image);
    const mapId = newId();
    await services.tables.serve(id, (table) => {
      const numbered = `Map ${admit(table) + 1}`;
      return {
        type: "map.import",
        mapId,
        name: name ?? numbered,
        imageId,
        metres,
        ...size,
        ...layout,
      };
    });
    sendJson(response, 200, { mapId });
  },
};

/** The mask is the asker's own view of that patch, so a tile shows nothing that a frame has not. */
const tile: Route = {
  method: "GET",
  path: "/api/campaigns/:id/maps/:mapId/tiles/:index",
  async handle({ request, response, params, query, services, account }) {
    const { id, mapId, index, sceneId, ...sight } = parseInput(tileSchema, {
      ...Object.fromEntries(query),
      ...params,
    });
    if (!account && sight.viewToken === undefined) shut("signed-out");
    const table = await services.tables.read(id);
    const reader = table.state;
    const viewer = viewerAt(table, { ...sight, accountId: account?.id });
    const [scene = ""] = sceneId ? [sceneId] : scenesShowing(mapId, { viewer, reader });
    const patch = viewFor(reader, viewer).find<Patches>("fog", patchId(scene, mapId, index));
    const map = reader.find(mapShelf, mapId);
    const imageId = map?.imageId;
    if (!patch || !imageId) refuse("no-such-image", {}, "missing");

    const digest = createHash("sha256")
      .update(`${imageId} ${index} ${patch.known}`)
      .digest("base64url");
    const headers = { etag: `"${digest}"`, "cache-control": "private, no-cache" };
    if (request.headers["if-none-match"] === headers.etag) {
      response.writeHead(304, headers).end();
      return;
    }
    const load = async (): Promise<Buffer> =>
      (await findImage(services.database.db, id, imageId, "full")) ??
      refuse("no-such-image", {}, "missing");
    const key = [id, imageId, map.width, map.height].join(" ");
    const bytes = await maskedTile({ key, map, load }, index, patch.known);
    response
      .writeHead(200, { ...headers, "content-type": "image/webp", "content-length": bytes.length })
      .end(bytes);
  },
};

export const mapRoutes: readonly Route[] = [importMap, tile];
