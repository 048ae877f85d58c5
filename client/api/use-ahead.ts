import { useEffect } from "react";

/** Fills the browser's cache for the next page, once this one works. Safari ignores `rel=prefetch`. */
export function useAhead(urls: readonly string[]): void {
  useEffect(() => {
    for (const url of urls) {
      fetch(url, { priority: "low" })
        .then((response) => response.blob())
        .catch(() => undefined);
    }
  }, [urls]);
}
