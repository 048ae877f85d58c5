import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { selectableClass } from "@/client/ui/option";
import type { MapTool, Tools } from "./use-tools";

interface ToolButtonProps {
  tools: Tools;
  tool: MapTool;
  Icon: LucideIcon;
  /** Among many, its name shows only where there is room. */
  crowded: boolean;
}

export function ToolButton({ tools, tool, Icon, crowded }: ToolButtonProps): ReactNode {
  const t = useTranslations("map.tools");
  const chosen = tools.tool === tool;
  return (
    <button
      type="button"
      title={t(tool)}
      aria-pressed={chosen}
      className={clsx(
        selectableClass(chosen),
        "flex min-h-11 min-w-11 flex-auto items-center justify-center gap-1.5 px-2 text-sm",
      )}
      onClick={() => tools.choose(tool)}
    >
      <Icon aria-hidden size={16} className="shrink-0" />
      <span className={clsx(crowded && (chosen ? "@max-md:sr-only" : "sr-only @3xl:not-sr-only"))}>
        {t(tool)}
      </span>
    </button>
  );
}
