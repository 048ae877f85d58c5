import { readdirSync } from "node:fs";
import { refuse } from "@/rules/core/refusal";
import { isRulesetId } from "@/rules/registry";
import { MESSAGES_FOLDER } from "@/server/paths";
import type { Route } from "./route";

const LOCALES = readdirSync(MESSAGES_FOLDER);

/** The interface's text is a file of its own, so that a browser downloads it once. */
export const messagesRoute: Route = {
  method: "GET",
  path: "/api/messages/:locale/:part",
  async handle({ services, request, response, params: { locale = "", part = "" }, query }) {
    const known = LOCALES.includes(locale) && (part === "core" || isRulesetId(part));
    if (!known) refuse("gone", {}, "missing");
    const { json, gzipped, edition } = services.messages.catalogue(locale, part);
    const zipped = request.headers["accept-encoding"]?.includes("gzip");
    const current = query.get("edition") === edition;
    response.setHeader("content-type", "application/json").setHeader("vary", "accept-encoding");
    response.setHeader(
      "cache-control",
      current ? "public, max-age=31536000, immutable" : "no-store",
    );
    if (zipped) response.setHeader("content-encoding", "gzip");
    response.end(zipped ? gzipped : json);
  },
};
