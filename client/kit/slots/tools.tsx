import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Dialog } from "@/client/ui/dialog";
import type { MenuItem } from "@/client/ui/menu-list";
import { useApplicable } from "./parts";
import type { Tool } from "./slots";

interface Tools<Item> {
  /** Those that apply now, ready for a menu or a button. */
  items: (MenuItem & { tool: Item })[];
  /** The open one's dialog, which stays even if the tool stops applying meanwhile. */
  dialog: ReactNode;
}

export function useTools<Props extends object, Item extends Tool<Props>>(
  tools: readonly Item[],
  props: Props,
): Tools<Item> {
  const t = useTranslations();
  const [open, setOpen] = useState<Item>();
  const close = (): void => setOpen(undefined);
  const Body: Tool<Props>["Body"] | undefined = open?.Body;
  return {
    items: useApplicable(tools, props).map((tool) => ({
      tool,
      label: t(tool.label),
      onSelect: () => setOpen(tool),
    })),
    dialog: open && Body && (
      <Dialog title={t(open.label)} wide={open.wide} onClose={close}>
        <Body {...props} onClose={close} />
      </Dialog>
    ),
  };
}
