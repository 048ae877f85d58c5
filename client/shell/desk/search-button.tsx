import { Search } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Button } from "@/client/ui/button";

/** Ctrl+K goes by the physical key, so that a Russian layout has it too. */
export function SearchButton({ label, onOpen }: { label: string; onOpen: () => void }): ReactNode {
  const open = useEffectEvent(onOpen);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { ctrlKey, metaKey, shiftKey, altKey, code } = event;
      if (!(ctrlKey || metaKey) || shiftKey || altKey || code !== "KeyK") return;
      event.preventDefault();
      if (!document.querySelector("dialog[open]")) open();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
  return (
    <Button
      aria-label={label}
      title={`${label} (Ctrl+K)`}
      aria-keyshortcuts="Control+K"
      className="shrink-0 px-2.5! max-wide:hidden"
      onClick={onOpen}
    >
      <Search aria-hidden size={18} />
      <span className="text-xs text-quiet max-[100rem]:hidden">{label}</span>
    </Button>
  );
}
