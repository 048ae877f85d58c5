import NextAuth from "next-auth";
import type { NextRequest } from "next/server";
import { isObject } from "@/rules/core/json";
import { authOptions } from "./options";

/** next-auth throws on a JSON body that is broken, or whose `callbackUrl` is not text. */
async function isReadable(request: NextRequest): Promise<boolean> {
  if (!request.body || !request.headers.get("content-type")?.includes("application/json"))
    return true;
  const body: unknown = await request
    .clone()
    .json()
    .catch(() => null);
  return isObject(body) && typeof (body.callbackUrl ?? "") === "string";
}

async function handle(
  request: NextRequest,
  context: { params: Promise<{ nextauth: string[] }> },
): Promise<Response> {
  if (await isReadable(request))
    return NextAuth(request, context, await authOptions(request.headers));
  const reason = "the body must be a JSON object, and its callbackUrl text";
  const data = { refusal: { code: "bad-request", params: { reason } } };
  return Response.json({ error: { message: `Bad request: ${reason}.`, data } }, { status: 400 });
}

export { handle as GET, handle as POST };
