"use client";

import { Content, Item, Portal, Root, Trigger } from "@radix-ui/react-dropdown-menu";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import type { MenuItem } from "./menu";

interface MenuListProps {
  label: string;
  items: readonly MenuItem[];
  anchor: HTMLElement;
  onClose: () => void;
}

export function MenuList({ label, items, anchor, onClose }: MenuListProps): ReactNode {
  // The focus goes back first, so that a dialog opened by an item knows where to return it.
  function close(): void {
    flushSync(onClose);
    anchor.focus({ preventScroll: true });
  }
  return (
    <Root open onOpenChange={(open) => open || close()}>
      <Trigger asChild>
        <span aria-hidden className="pointer-events-none absolute inset-0" />
      </Trigger>
      <Portal container={anchor.closest("dialog")}>
        <Content
          aria-label={label}
          aria-labelledby={undefined}
          align="end"
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={(event) => event.preventDefault()}
          className="z-40 max-wide:max-h-[min(var(--radix-dropdown-menu-content-available-height),29.25rem)] max-h-(--radix-dropdown-menu-content-available-height) max-w-[90vw] min-w-48 overflow-y-auto rounded-xl border border-edge bg-card p-1 shadow-2xl outline-none"
        >
          {items.map((item, index) => (
            <Item
              key={index}
              disabled={item.disabled}
              onSelect={(event) => {
                event.preventDefault();
                close();
                item.onSelect();
              }}
              className={clsx(
                "flex min-h-11 cursor-pointer items-center rounded-lg px-3 py-1 outline-none data-disabled:opacity-45 data-highlighted:bg-raised",
                item.danger && "text-harm",
              )}
            >
              {item.label}
            </Item>
          ))}
        </Content>
      </Portal>
    </Root>
  );
}
