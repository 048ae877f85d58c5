const AT_END_PX = 24;

/**
 * Holds a scrolling list still for its reader while entries come, go and grow: either at the end,
 * or with one entry at a fixed distance from the top. Safari has no scroll anchoring of its own.
 */
export class ScrollKeeper {
  /** With no id, the reader is among the unsent lines under the entries, and is left there. */
  private anchor: { id: string | undefined; offset: number } | null = null;
  private placedAt: number | undefined;

  constructor(private readonly box: HTMLElement) {}

  get visible(): boolean {
    return this.box.clientHeight > 0;
  }

  get following(): boolean {
    return this.anchor === null;
  }

  get above(): number {
    return this.box.scrollTop;
  }

  get below(): number {
    return this.box.scrollHeight - this.box.scrollTop - this.box.clientHeight;
  }

  get atEnd(): boolean {
    return this.below < AT_END_PX;
  }

  /** False while the entry to hold is not yet in the page. */
  get settled(): boolean {
    return this.anchor?.id === undefined || this.held() !== undefined;
  }

  follow(): void {
    this.anchor = null;
  }

  holdAt(id: string, offset: number): void {
    this.anchor = { id, offset };
  }

  /** After a scroll. One that `restore` made says nothing of where the reader wants to be. */
  note(mayFollow: boolean): void {
    if (!this.visible || this.box.scrollTop === this.placedAt) return;
    this.placedAt = this.box.scrollTop;
    const [first] = this.inView();
    const place = { id: first?.dataset.entry, offset: first ? this.offsetOf(first) : 0 };
    this.anchor = mayFollow && this.atEnd ? null : place;
  }

  restore(): void {
    if (!this.visible) return;
    const { anchor, box } = this;
    const held = this.held();
    const shift = anchor ? held && this.offsetOf(held) - anchor.offset : this.below;
    // Setting it needlessly would stop a finger's momentum.
    if (shift && Math.abs(shift) >= 1) box.scrollTop += shift;
    this.placedAt = box.scrollTop;
  }

  inView(): HTMLElement[] {
    return this.entries().filter((entry) => {
      const offset = this.offsetOf(entry);
      return offset + entry.offsetHeight > 0 && offset < this.box.clientHeight;
    });
  }

  private held(): HTMLElement | undefined {
    return this.entries().find(({ dataset }) => dataset.entry === this.anchor?.id);
  }

  private entries(): HTMLElement[] {
    return [...this.box.querySelectorAll<HTMLElement>("[data-entry]")];
  }

  private offsetOf(entry: HTMLElement): number {
    return entry.getBoundingClientRect().top - this.box.getBoundingClientRect().top;
  }
}
