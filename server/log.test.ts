import { TRPCError } from "@trpc/server";
import { DrizzleQueryError } from "drizzle-orm";
import { expect, test } from "vitest";
import { createLog } from "./log";

test("a failed query is logged with its statement and cause, but none of its values", () => {
  const lines: string[] = [];
  const log = createLog({ write: (line) => lines.push(line) });
  const cause = Object.assign(new Error("duplicate key"), { code: "23505", detail: "(MARKER)" });
  const err = new DrizzleQueryError("insert into accounts values ($1)", ["MARKER"], cause);

  log.error({ err, token: "MARKER", headers: { cookie: "MARKER" } }, "request failed");
  log.error(err);
  log.error({ err: new TRPCError({ code: "INTERNAL_SERVER_ERROR", cause: err }) }, "wrapped");

  expect(lines.join()).not.toContain("MARKER");
  expect(JSON.parse(lines[0])).toMatchObject({
    level: "error",
    err: { message: "Failed query: insert into accounts values ($1)", cause: { code: "23505" } },
  });
});
