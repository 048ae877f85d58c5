/** A ref for an editor's controls: on a phone they open under the map, partly off the screen. */
export function intoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest", behavior: "instant" });
}
