import { LRUCache } from "lru-cache";

/** Allows each key so many uses in any one second. Unlike a fixed window, it has no seam. */
export class Allowance {
  private readonly uses = new LRUCache<string, number[]>({ max: 20_000 });

  constructor(
    readonly perSecond: number,
    private readonly enforced: boolean,
  ) {}

  take(key: string): boolean {
    if (!this.enforced) return true;
    const now = performance.now();
    const recent = this.uses.get(key)?.filter((at) => now - at < 1000) ?? [];
    if (recent.length >= this.perSecond) return false;
    this.uses.set(key, [...recent, now]);
    return true;
  }
}
