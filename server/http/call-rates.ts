import { refuse } from "@/rules/core/refusal";
import type { Account } from "@/server/auth/account";
import { RateLimit } from "@/server/rate-limit";

const STRANGER_CALLS_A_SECOND = 20;
const ACCOUNT_CALLS_A_SECOND = 100;

/** Counts the calls of each account, and of each address that is not signed in. */
export class CallRates {
  private readonly addresses = new RateLimit(STRANGER_CALLS_A_SECOND);
  private readonly accounts = new RateLimit(ACCOUNT_CALLS_A_SECOND);

  async count(account: Account | null, address: string, calls: number): Promise<void> {
    const limit = account ? this.accounts : this.addresses;
    if (await limit.allows(account?.id ?? address, calls)) return;
    const code = account ? "too-many-own-calls" : "too-many-calls";
    refuse(code, { limit: limit.perSecond }, "too-fast");
  }
}
