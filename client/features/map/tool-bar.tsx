import { clsx } from "clsx";
import { DraftingCompass, Hand, type LucideIcon, MapPinPlus, Radar, Ruler } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTable, useViewer } from "@/client/kit/hooks";
import { selectableClass } from "@/client/ui/option";
import type { GameMap } from "@/rules/core/map/records";
import type { MapTool, Tools } from "./use-tools";

export function ToolBar({ map, tools }: { map: GameMap; tools: Tools }): ReactNode {
  const t = useTranslations("map.tools");
  const { role } = useViewer();
  const { readOnly } = useTable();
  const all: [MapTool, LucideIcon, offered: boolean][] = [
    ["move", Hand, true],
    ["ruler", Ruler, map.scale !== null],
    ["ping", Radar, role !== "spectator" && !readOnly],
    ["pin", MapPinPlus, role === "gm"],
    ["scale", DraftingCompass, role === "gm"],
  ];
  const offered = all.filter(([, , shown]) => shown);
  return (
    <div
      role="group"
      aria-label={t("label")}
      className="flex basis-full gap-1.5 @lg:not-only:basis-auto"
    >
      {offered.map(([tool, Icon]) => (
        <button
          key={tool}
          type="button"
          title={t(tool)}
          aria-pressed={tools.tool === tool}
          className={clsx(
            selectableClass(tools.tool === tool),
            "flex min-h-11 min-w-11 flex-auto items-center justify-center gap-1.5 px-2 text-sm",
          )}
          onClick={() => tools.choose(tool)}
        >
          <Icon aria-hidden size={16} className="shrink-0" />
          <span
            className={clsx(
              offered.length > 3 && tools.tool !== tool && "sr-only @3xl:not-sr-only",
            )}
          >
            {t(tool)}
          </span>
        </button>
      ))}
    </div>
  );
}
