import type { ComponentProps, ReactNode } from "react";
import { useCommand } from "@/client/kit/hooks";
import { Menu } from "@/client/ui/menu";
import type { AnyCommand } from "@/rules/registry";

interface CommandMenuProps extends Omit<ComponentProps<typeof Menu>, "items"> {
  items: readonly { label: string; command: AnyCommand }[];
}

export function CommandMenu({ items, ...menu }: CommandMenuProps): ReactNode {
  const { send } = useCommand();
  return (
    <Menu
      {...menu}
      className="align-middle font-sans text-sm wide:pointer-fine:[&>button]:h-8 wide:pointer-fine:[&>button]:min-h-8 wide:pointer-fine:[&>[data-size=icon]]:w-8"
      items={items.map(({ label, command }) => ({ label, onSelect: () => void send(command) }))}
    />
  );
}
