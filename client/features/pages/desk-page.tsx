import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useFromView } from "@/client/kit/hooks";
import { pageOfScene } from "@/client/kit/pages/middle";
import { useHydrated } from "@/client/ui/device";
import { Loading } from "@/client/ui/empty-state";
import { Browser } from "./browser";
import { useTrail } from "./trail";

/** It opens at the scene's page. After that no other GM turns it under the reader. */
export function DeskPage(): ReactNode {
  const trail = useTrail("desk");
  const pageId = useFromView(pageOfScene);
  const begin = useEffectEvent(() => pageId !== undefined && trail.join(pageId));
  useEffect(() => void begin(), []);
  return useHydrated() ? <Browser trail={trail} atDesk /> : <Loading />;
}
