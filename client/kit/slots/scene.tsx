import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useWide } from "@/client/ui/device";
import { EmptyState } from "@/client/ui/empty-state";
import { useCampaign, useSlots, useViewer } from "../hooks";
import { Parts, useApplicable } from "./parts";

/** True on a wide screen while the scene has a stage, which is then fitted to its column. */
export function useStaged(): boolean {
  const wide = useWide();
  return useApplicable(useSlots().scene, {}).some(({ place }) => place === "stage") && wide;
}

/** When `staged`, its parts share the column's height, and the GM's moves are shown elsewhere. */
export function Scene({ staged }: { staged?: boolean }): ReactNode {
  const t = useTranslations("table.scene");
  const { role } = useViewer();
  const { archived } = useCampaign();
  const parts = useSlots().scene.filter(({ place }) => !staged || place !== "move");
  return (
    <div
      data-staged={staged || undefined}
      className={clsx("flex flex-col gap-2.5", staged && "h-full")}
    >
      <Parts of={parts} props={{}} />
      <EmptyState
        className="not-only:hidden"
        title={t("quiet")}
        hint={t(role === "gm" && !archived ? "gmHint" : "hint")}
      />
    </div>
  );
}
