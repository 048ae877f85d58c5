import { useEffect, useRef, type ReactNode } from "react";

/** Scrolls its parent to the top, where a question stands, whenever `call` names a new one. */
export function ScrollToTop({ call }: { call: string }): ReactNode {
  const mark = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (call) mark.current?.parentElement?.scrollTo({ top: 0 });
  }, [call]);
  return <span ref={mark} hidden />;
}
