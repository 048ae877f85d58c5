import type { ReactNode } from "react";
import { Disclosure } from "@/client/ui/disclosure";

/** A fold just above a turn's pinned buttons, which would hide what it opens. */
export function TurnFold({
  summary,
  children,
}: {
  summary: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Disclosure
      summary={summary}
      className="scroll-mb-20"
      onToggle={({ currentTarget: fold }) => fold.open && fold.scrollIntoView({ block: "nearest" })}
    >
      {children}
    </Disclosure>
  );
}
