import { useEffect } from "react";

/** The physical key, so that a Russian layout has the same shortcuts. */
function keyOf({ code, key, shiftKey }: KeyboardEvent): string {
  if (code === "Slash" || key === "/") return "/";
  return (shiftKey ? "Shift+" : "") + code.replace(/^(Key|Digit)/, "");
}

function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.closest("input, textarea, select, [role=menu]") !== null
  );
}

/** Presses, or focuses, whichever control names the key in its `aria-keyshortcuts`. */
export function useShortcuts(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if (isTyping(event.target) || document.querySelector("dialog[open]")) return;
      const key = CSS.escape(keyOf(event));
      const control = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
      if (!control) return;
      event.preventDefault();
      control.focus();
      control.click();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
