import { RateLimiterMemory } from "rate-limiter-flexible";
import { refuse } from "@/rules/core/refusal";
import type { Account } from "@/server/auth/account";

const STRANGER_CALLS_A_SECOND = 20;
const ACCOUNT_CALLS_A_SECOND = 100;

/** Counts the calls of each account, and of each address that is not signed in. */
export class CallRates {
  private readonly addresses = new RateLimiterMemory({
    points: STRANGER_CALLS_A_SECOND,
    duration: 1,
  });
  private readonly accounts = new RateLimiterMemory({
    points: ACCOUNT_CALLS_A_SECOND,
    duration: 1,
  });

  async count(account: Account | null, address: string, calls: number): Promise<void> {
    const limiter = account ? this.accounts : this.addresses;
    await limiter.consume(account?.id ?? address, calls).catch(() => {
      const code = account ? "too-many-own-calls" : "too-many-calls";
      refuse(code, { limit: limiter.points }, "too-fast");
    });
  }
}
