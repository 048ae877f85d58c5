import { once } from "node:events";
import type { Server } from "node:http";
import { errorCode, SetupError } from "@/db/setup-error";
import type { Config } from "@/server/config";

/** Resolves to the port, which the system picks when the setting is 0. */
export async function listen(server: Server, { port, host }: Config): Promise<number> {
  try {
    await once(server.listen({ port, host }), "listening");
  } catch (error) {
    throw new SetupError(explain(errorCode(error), port, host), { cause: error });
  }
  const address = server.address();
  return typeof address === "object" && address !== null ? address.port : port;
}

function explain(code: string | undefined, port: number, host: string | undefined): string {
  switch (code) {
    case "EADDRINUSE":
      return `Port ${port} is already in use: stop the program that holds it, or set PORT to another number.`;
    case "EACCES":
      return `This user may not open port ${port}: set PORT to a number above 1024.`;
    default:
      return `Cannot listen on ${host ?? "this computer"} (${code}): set HOST to one of this computer's addresses, or unset it.`;
  }
}
