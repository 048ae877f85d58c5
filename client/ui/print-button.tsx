import { Printer } from "lucide-react";
import { type ReactNode, Suspense, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { Button } from "./button";

function Paper({ end, children }: { end: (on: false) => void; children: ReactNode }): ReactNode {
  useEffect(() => {
    const done = (): void => end(false);
    addEventListener("afterprint", done);
    print();
    return () => removeEventListener("afterprint", done);
  }, [end]);

  return createPortal(
    <div className="hidden print:block print:[body:has(>&)]:h-auto print:[body:has(>&)]:overflow-visible! print:[body:has(>&)>:not(&)]:hidden">
      {children}
    </div>,
    document.body,
  );
}

/** Prints its children alone, in place of the page, once they have loaded. They exist only meanwhile. */
export function PrintButton({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactNode {
  const [printing, setPrinting] = useState(false);
  return (
    <>
      <Button onClick={() => (printing ? print() : setPrinting(true))}>
        <Printer aria-hidden size={16} />
        {label}
      </Button>
      <Suspense>{printing && <Paper end={setPrinting}>{children}</Paper>}</Suspense>
    </>
  );
}
