import type { ComponentProps, ReactNode } from "react";
import { Disclosure } from "@/client/ui/disclosure";

/** A disclosure at the foot of a screen, which would otherwise open out of sight. */
export function Fold(props: ComponentProps<typeof Disclosure>): ReactNode {
  return (
    <Disclosure
      {...props}
      onToggle={(event) => {
        if (event.currentTarget.open) event.currentTarget.scrollIntoView({ block: "nearest" });
        props.onToggle?.(event);
      }}
    />
  );
}
