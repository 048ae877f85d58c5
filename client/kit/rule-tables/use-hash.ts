import { useParams } from "next/navigation";
import { useSyncExternalStore } from "react";

function subscribe(onChange: () => void): () => void {
  addEventListener("hashchange", onChange);
  return () => removeEventListener("hashchange", onChange);
}

export function useHash(): string {
  // Next's links change the hash with no event, but they do render this hook's users again.
  useParams();
  return useSyncExternalStore(
    subscribe,
    () => location.hash.slice(1),
    () => "",
  );
}

export function goToHash(hash: string): void {
  location.hash = hash;
}
