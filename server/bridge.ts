import type { IncomingHttpHeaders } from "node:http";
import { classify, isOurFault, type RefusalData } from "./failure";
import { callerOf } from "./http/caller";
import { tableScripts } from "./http/table-scripts";
import type { Services } from "./services";
import { createCallerFactory } from "./trpc/base";
import { appRouter } from "./trpc/root";

const createCaller = createCallerFactory(appRouter);

export type Api = ReturnType<typeof createCaller>;

/** Next loads its own copy of any module that a page imports, so pages reach the server by this. */
export interface Bridge {
  readonly services: Services;
  api(headers: IncomingHttpHeaders): Promise<Api>;
  refusalOf(error: unknown): RefusalData | null;
  tableScripts: typeof tableScripts;
}

declare global {
  var shirmaBridge: Bridge | undefined;
}

export function installBridge(services: Services): void {
  globalThis.shirmaBridge = {
    services,
    tableScripts,
    async api(headers): Promise<Api> {
      const account = await services.sessions.accountOf(headers.cookie);
      return createCaller({ services, account, caller: callerOf(headers) });
    },
    refusalOf(error): RefusalData | null {
      const { status, ...refusal } = classify(error);
      return isOurFault(status) ? null : refusal;
    },
  };
}
