import { useEffect, useRef, useState } from "react";
import { useCall, type Call } from "./use-call";

interface Transfer extends Omit<Call, "run"> {
  /** From 0 to 1. */
  share: number;
  start: (
    work: (signal: AbortSignal, onProgress: (share: number) => void) => Promise<void>,
  ) => void;
}

/** One transfer at a time, which closing its dialog cancels. */
export function useTransfer(): Transfer {
  const { run, busy, error } = useCall();
  const [share, setShare] = useState(0);
  const current = useRef<AbortController>(null);
  useEffect(() => () => current.current?.abort(), []);

  const start: Transfer["start"] = (work) =>
    void run(() => {
      setShare(0);
      current.current = new AbortController();
      return work(current.current.signal, setShare);
    });
  return { start, share, busy, error };
}
