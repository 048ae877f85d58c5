import { Printer } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { Button } from "./button";

/** Prints its children alone, in place of the page. They exist only while printing. */
export function PrintButton({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactNode {
  const [printing, setPrinting] = useState(false);

  useEffect(() => {
    if (!printing) return;
    const done = (): void => setPrinting(false);
    addEventListener("afterprint", done);
    print();
    return () => removeEventListener("afterprint", done);
  }, [printing]);

  return (
    <>
      <Button onClick={() => (printing ? print() : setPrinting(true))}>
        <Printer aria-hidden size={16} />
        {label}
      </Button>
      {printing &&
        createPortal(
          <div className="hidden print:block print:[body:has(>&)]:h-auto print:[body:has(>&)]:overflow-visible! print:[body:has(>&)>:not(&)]:hidden">
            {children}
          </div>,
          document.body,
        )}
    </>
  );
}
