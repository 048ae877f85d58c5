import { clsx } from "clsx";
import { ChevronUp } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { useWide } from "@/client/ui/device";
import { Menu } from "@/client/ui/menu";
import { useCampaign, useSlots } from "@/client/kit/hooks";
import { Parts } from "@/client/kit/slots/parts";
import type { TableTool } from "@/client/kit/slots/slots";
import { useTools } from "@/client/kit/slots/tools";

/** A phone has room for the first tool only; the rest go under "More". */
export function ToolBar({ folded }: { folded: boolean }): ReactNode {
  const t = useTranslations("desk");
  const slots = useSlots();
  const { archived } = useCampaign();
  const wide = useWide();
  const { items, dialog } = useTools(
    slots.tools.filter(({ place }) => (archived ? place === "campaign" : place !== "menu")),
    {},
  );

  const at = (place: TableTool["place"]): typeof items =>
    items.filter(({ tool }) => tool.place === place);
  const bar = at("bar");
  const more = [
    ...(wide ? [] : [...bar.slice(1), ...at("header")]),
    ...at("more").map((item) => ({ ...item, group: "game" })),
    ...at("campaign").map((item) => ({ ...item, group: "campaign" })),
  ];
  return (
    <div
      role="group"
      aria-label={t("tools")}
      className={clsx(
        "flex shrink-0 items-center gap-2 px-3 py-2 max-sm:text-sm max-sm:[&_button]:px-2.5 wide:col-span-2 wide:flex-wrap wide:row-start-3 wide:px-2 wide:pb-3 wide:max-[90rem]:gap-1.5 wide:max-[90rem]:text-sm",
        folded && "max-wide:hidden",
      )}
    >
      {bar.map(({ tool, label, onSelect }, index) => (
        <Button
          key={tool.id}
          variant={index === 0 ? "primary" : "plain"}
          aria-keyshortcuts={index < 9 ? String(index + 1) : undefined}
          className={clsx("wide:max-[90rem]:px-2", index > 0 && "max-wide:hidden")}
          onClick={onSelect}
        >
          {label}
        </Button>
      ))}
      <Menu label={t("more")} items={more}>
        {t("more")}
        <ChevronUp aria-hidden size={14} className="-mx-1" />
      </Menu>
      <div className="ml-auto flex gap-2 empty:hidden">
        {!archived && <Parts of={slots.barEnd} props={{}} />}
      </div>
      {dialog}
    </div>
  );
}
