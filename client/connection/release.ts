function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && visit.type === "reload";
}

/**
 * Returns a function to call with each snapshot's release, which reloads a page of another one.
 * While two releases serve side by side, a reload may not help, so the first snapshot after one
 * never causes another.
 */
export function followReleases(own: string): (release: string) => void {
  let excused: boolean | undefined;
  return (release) => {
    excused ??= wasReloaded();
    if (release !== own && !excused) location.reload();
    excused = false;
  };
}
