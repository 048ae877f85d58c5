"use client";

import { clsx } from "clsx";
import { Ellipsis } from "lucide-react";
import { lazy, Suspense, useRef, useState, type ReactNode } from "react";
import { Button, type ButtonProps } from "./button";
import type { MenuItem } from "./menu-list";
import { patiently } from "./patiently";

const MenuList = lazy(async () => ({
  default: (await patiently(() => import("./menu-list"))).MenuList,
}));

interface MenuProps extends Pick<ButtonProps, "variant" | "className"> {
  label: string;
  /** Falsy items are left out, so that conditions can be written in place. */
  items: readonly (MenuItem | false | null | undefined)[];
  /** The button's words. Without them it shows `icon`, or three dots. */
  children?: ReactNode;
  icon?: ReactNode;
}

/** The list and its positioning load on first use, which keeps them out of a phone's first load. */
export function Menu({ label, items, children, icon, variant, className }: MenuProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const [anchor, setAnchor] = useState<HTMLButtonElement | null>(null);
  const shown = items.flatMap((item) => (item ? [item] : []));
  if (shown.length === 0) return null;
  return (
    <span className={clsx("relative inline-flex shrink-0", className)}>
      <Button
        ref={button}
        variant={variant ?? (children ? "plain" : "ghost")}
        size={children ? "normal" : "icon"}
        aria-label={children ? undefined : label}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onClick={() => setAnchor(button.current)}
      >
        {children ?? icon ?? <Ellipsis aria-hidden size={20} />}
      </Button>
      {anchor && (
        <Suspense>
          <MenuList label={label} items={shown} anchor={anchor} onClose={() => setAnchor(null)} />
        </Suspense>
      )}
    </span>
  );
}
