import { useCallback, useEffect, useEffectEvent, useState } from "react";
import { useErrorText } from "./error-text";

export interface Loaded<T> {
  /** The latest answer; it stays while the next one loads. */
  data: T | undefined;
  error: string | undefined;
  loading: boolean;
  reload: () => void;
}

/** Loads on mount and whenever `key` changes. An answer to an older key is dropped. */
export function useLoad<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const errorText = useErrorText();
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ request: string; data?: T; cause?: unknown }>();
  const request = `${attempt}:${key}`;
  const start = useEffectEvent(load);

  useEffect(() => {
    let current = true;
    start().then(
      (data) => current && setResult({ request, data }),
      (cause: unknown) => current && setResult({ request, cause }),
    );
    return () => {
      current = false;
    };
  }, [request]);

  return {
    data: result?.data,
    error: result?.cause === undefined ? undefined : errorText(result.cause),
    loading: result?.request !== request,
    reload: useCallback(() => setAttempt((count) => count + 1), []),
  };
}
