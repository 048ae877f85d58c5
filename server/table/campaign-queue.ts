/** Runs the tasks of one campaign one at a time, in the order that they came. */
export class CampaignQueue {
  private readonly tails = new Map<string, Promise<void>>();

  take<Result>(campaignId: string, task: () => Promise<Result>): Promise<Result> {
    const result = this.tails.get(campaignId)?.then(task) ?? task();
    const forget = (): void => {
      if (this.tails.get(campaignId) === tail) this.tails.delete(campaignId);
    };
    const tail = result.then(forget, forget);
    this.tails.set(campaignId, tail);
    return result;
  }

  async drained(): Promise<void> {
    while (this.tails.size > 0) await Promise.all(this.tails.values());
  }
}
