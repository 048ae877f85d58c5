import { useCallback, useSyncExternalStore } from "react";

/** Holds what the browser would not: storage can be switched off or full. */
const unsaved = new Map<string, string | null>();
const listeners = new Set<() => void>();

export function readStored(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(`shirma:${key}`);
  } catch {
    return null;
  }
}

export function writeStored(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(`shirma:${key}`);
    else localStorage.setItem(`shirma:${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  for (const listener of listeners) listener();
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => /^shirma:(.*)/.exec(key)?.[1] ?? []);
  } catch {
    return [];
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

/** Text that this device remembers across reloads, such as the last choice made. */
export function useStored(key: string, initial = ""): [string, (text: string) => void] {
  const text = useSyncExternalStore(
    subscribe,
    () => readStored(key),
    () => null,
  );
  const set = useCallback(
    (next: string) => writeStored(key, next === initial ? null : next),
    [key, initial],
  );
  return [text ?? initial, set];
}
