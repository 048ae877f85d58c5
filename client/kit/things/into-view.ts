/** A ref for what a tap unfolds, which may be under the edge of a phone's screen. */
export function intoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
