import { use, useMemo } from "react";
import { useFromView, useSlots } from "@/client/kit/hooks";
import type { PageRolls } from "@/client/kit/pages/page-rolls";
import { patiently } from "@/client/ui/patiently";
import { type NamedTest, type RollFinder, rollFinder } from "@/rules/core/pages/rolls";

const loading = new WeakMap<object, Promise<{ pageRolls: PageRolls }>>();

function once(load: () => Promise<{ pageRolls: PageRolls }>): Promise<{ pageRolls: PageRolls }> {
  const promise = loading.get(load) ?? patiently(load);
  loading.set(load, promise);
  return promise;
}

/** Suspends until the game's part has loaded. The finder changes only when a test's name does. */
export function useRolls(): { rolls: PageRolls | undefined; findRolls: RollFinder } {
  const load = useSlots().pageRolls;
  const rolls = load && use(once(load)).pageRolls;
  const names = useFromView((view) => JSON.stringify(rolls?.tests(view) ?? []));
  const findRolls = useMemo(() => {
    const tests: NamedTest[] = JSON.parse(names);
    return rollFinder(tests);
  }, [names]);
  return { rolls, findRolls };
}
