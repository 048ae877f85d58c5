"use client";

import { Content, Item, Portal, Root, Separator, Trigger } from "@radix-ui/react-dropdown-menu";
import { clsx } from "clsx";
import { Fragment, type ReactNode } from "react";
import { flushSync } from "react-dom";

export interface MenuItem {
  label: string;
  onSelect: () => void;
  /** A line is drawn wherever it changes. */
  group?: string;
  danger?: boolean;
  disabled?: boolean;
}

/** More would not fit a phone without scrolling. */
const MOST_IN_ONE_COLUMN = 10;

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
          // A long one scrolls on a phone, and what scrolls must take the focus.
          tabIndex={0}
          align="end"
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={(event) => event.preventDefault()}
          className={clsx(
            "z-40 max-h-(--radix-dropdown-menu-content-available-height) max-w-[min(100vw-1rem,28rem)] min-w-48 overflow-y-auto rounded-xl border border-edge bg-card p-1 shadow-2xl outline-none",
            items.length > MOST_IN_ONE_COLUMN &&
              "max-wide:grid max-wide:grid-cols-2 max-wide:text-sm max-wide:leading-4",
          )}
        >
          {items.map((item, index) => (
            <Fragment key={index}>
              {index > 0 && item.group !== items[index - 1]?.group && (
                <Separator className="col-span-full m-1 border-t" />
              )}
              <Item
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
                <span className="min-w-0">{item.label}</span>
              </Item>
            </Fragment>
          ))}
        </Content>
      </Portal>
    </Root>
  );
}
