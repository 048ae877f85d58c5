import { createTRPCClient, httpLink, TRPCClientError, type TRPCClient } from "@trpc/client";
import type { RefusalData } from "@/server/failure";
import type { AppRouter } from "@/server/trpc/root";

export interface Reachable {
  readonly url: string;
}

/** One person's HTTP client, which keeps their cookies. */
export class Client {
  readonly api: TRPCClient<AppRouter>;

  constructor(
    readonly server: Reachable,
    readonly cookies = new Map<string, string>(),
  ) {
    const link = httpLink<AppRouter>({
      url: `${server.url}/api/trpc`,
      fetch: (url, init) => this.fetch(String(url), init),
    });
    this.api = createTRPCClient<AppRouter>({ links: [link] });
  }

  get cookie(): string {
    return [...this.cookies].map(([name, value]) => `${name}=${value}`).join("; ");
  }

  /** The same person, talking to another process. */
  on(server: Reachable): Client {
    return new Client(server, this.cookies);
  }

  async fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(init.headers);
    if (this.cookies.size > 0) headers.set("cookie", this.cookie);
    const url = new URL(path, this.server.url);
    const response = await fetch(url, { redirect: "manual", ...init, headers });
    for (const line of response.headers.getSetCookie()) {
      const [, name = "", value = ""] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      if (value === "") this.cookies.delete(name);
      else this.cookies.set(name, value);
    }
    return response;
  }

  /** Signs in through next-auth, and says whether it worked. */
  async signIn(provider: string, fields: Record<string, string>): Promise<boolean> {
    const { csrfToken } = await (await this.fetch("/api/auth/csrf")).json();
    const response = await this.fetch(`/api/auth/callback/${provider}`, {
      method: "POST",
      body: new URLSearchParams({ ...fields, csrfToken, json: "true" }),
    });
    await response.arrayBuffer();
    return response.headers.getSetCookie().some((line) => line.includes("session-token="));
  }
}

export interface Refused extends RefusalData {
  readonly status: number;
  readonly message: string;
}

/** The refusal that a call ends in. Fails if the call succeeds. */
export async function refusalOf(call: Promise<unknown>): Promise<Refused> {
  try {
    await call;
  } catch (error) {
    if (!(error instanceof TRPCClientError) || !error.data?.refusal) throw error;
    return { ...error.data.refusal, status: error.data.httpStatus, message: error.message };
  }
  throw new Error("The call was not refused");
}
