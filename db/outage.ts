import { errorCode } from "./setup-error";

const NETWORK_CODES = /^E(CONN|PIPE|HOST|NET|TIMEDOUT|NOTFOUND|AI_AGAIN)/;
/** SQLSTATE: a broken connection, a server stopping or starting, or too many connections. */
const SERVER_CODES = /^(08...|57P0[1-3]|53300)$/;
/** pg reports these with no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/;

/** Whether a query failed because the database is away, so that trying again later may work. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = "code" in error && typeof error.code === "string" ? error.code : "";
  return (
    NETWORK_CODES.test(code) ||
    SERVER_CODES.test(code) ||
    DRIVER_MESSAGES.test(error.message) ||
    isOutage(error.cause)
  );
}

export class DiskFull extends Error {
  readonly code = "ENOSPC";
}

/** SQLSTATE's word for it. */
export const DISK_FULL = "53100";

export function isDiskFull(error: unknown): boolean {
  return [DISK_FULL, "ENOSPC", "EDQUOT"].includes(errorCode(error) ?? "");
}
