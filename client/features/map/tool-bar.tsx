import { clsx } from "clsx";
import { Hand, Radar, Ruler } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense } from "react";
import { useTable, useViewer } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import type { GameMap } from "@/rules/core/map/records";
import { ToolButton } from "./tool-button";
import type { Tools } from "./use-tools";

const GmTools = lazily(async () => (await import("./editors/gm-tools")).GmTools);

export function ToolBar({ map, tools }: { map: GameMap; tools: Tools }): ReactNode {
  const t = useTranslations("map.tools");
  const { role } = useViewer();
  const { readOnly } = useTable();
  const gm = role === "gm";
  const shared = { tools, crowded: gm };
  return (
    <div
      role="group"
      aria-label={t("label")}
      className={clsx(
        "flex basis-full flex-wrap gap-1 @lg:not-only:basis-auto",
        gm && "@max-sm:-mx-2 @max-sm:grow @max-sm:gap-px",
      )}
    >
      <ToolButton {...shared} tool="move" Icon={Hand} />
      {map.scale !== null && <ToolButton {...shared} tool="ruler" Icon={Ruler} />}
      {role !== "spectator" && !readOnly && <ToolButton {...shared} tool="ping" Icon={Radar} />}
      <Suspense>{gm && <GmTools tools={tools} />}</Suspense>
    </div>
  );
}
