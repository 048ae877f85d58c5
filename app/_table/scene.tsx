import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EmptyState } from "@/app/_ui/empty-state";
import { useSlots, useViewer } from "./hooks";
import { Parts } from "./parts";

export function Scene(): ReactNode {
  const t = useTranslations("table.scene");
  const { role } = useViewer();
  return (
    <div className="flex flex-col gap-2.5">
      <Parts of={useSlots().scene} props={{}} />
      <EmptyState
        className="not-only:hidden"
        title={t("quiet")}
        hint={t(role === "gm" ? "gmHint" : "hint")}
      />
    </div>
  );
}
