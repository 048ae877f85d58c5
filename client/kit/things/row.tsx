import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { intoView } from "./into-view";

export const ROWS = "divide-y border-y empty:hidden";

interface RowProps {
  name: string;
  face: ReactNode;
  /** Buttons that act at once. */
  actions?: ReactNode;
  /** What a tap on the row unfolds. */
  children: (fold: () => void) => ReactNode;
}

export function Row({ name, face, actions, children }: RowProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <li ref={open ? intoView : undefined} aria-label={name} className="py-1.5">
      <div className="flex items-center gap-2">
        <button
          type="button"
          aria-expanded={open}
          className="group flex min-h-11 min-w-0 flex-1 items-center gap-2.5 text-left"
          onClick={() => setOpen(!open)}
        >
          {face}
          <ChevronDown
            aria-hidden
            size={16}
            className="shrink-0 text-quiet transition group-aria-expanded:rotate-180"
          />
        </button>
        {actions}
      </div>
      {open && (
        <div data-form className="flex flex-col gap-2 pt-1 pb-2">
          {children(() => setOpen(false))}
        </div>
      )}
    </li>
  );
}
