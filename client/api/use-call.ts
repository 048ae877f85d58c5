import { useRef, useState } from "react";
import { useErrorText } from "./error-text";

export interface Call {
  /** Runs one piece of work at a time, so a double tap does it once. Never throws. */
  run: (work: () => Promise<unknown>) => Promise<void>;
  busy: boolean;
  /** Why the last run failed, in the reader's language. */
  error: string | undefined;
}

export function useCall(): Call {
  const errorText = useErrorText();
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ cause: unknown }>();

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailure(undefined);
    try {
      await work();
    } catch (cause) {
      setFailure({ cause });
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  return { run, busy, error: failure && errorText(failure.cause) };
}
