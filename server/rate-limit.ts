import { RateLimiterMemory } from "rate-limiter-flexible";

/** Allows each key so many uses in the second that its first use begins. */
export class RateLimit {
  private readonly limiter: RateLimiterMemory;

  constructor(
    readonly perSecond: number,
    private readonly enforced = true,
  ) {
    this.limiter = new RateLimiterMemory({ points: perSecond, duration: 1 });
  }

  async allows(key: string, uses = 1): Promise<boolean> {
    if (!this.enforced) return true;
    return this.limiter.consume(key, uses).then(
      () => true,
      () => false,
    );
  }
}
