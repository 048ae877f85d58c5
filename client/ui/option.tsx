import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { isHeldBack, isSecondTap } from "./button";
import { percent } from "./figures";

/** In half a phone's width, a long Russian word needs smaller type or a hyphen. */
export const FITTED = "hyphens-auto @max-[9rem]:text-[0.84rem] @max-[9rem]:tracking-tight";

export function selectableClass(selected: boolean | undefined): string {
  return clsx(
    "rounded-xl border transition",
    selected ? "border-amber bg-amber-wash" : "border-edge bg-card hover:border-quiet",
  );
}

export interface OptionCardProps extends Omit<ComponentProps<"button">, "title"> {
  title: ReactNode;
  detail?: ReactNode;
  /** From 0 to 1; null or absent when it is secret or there is no roll. */
  chance?: number | null;
  leading?: ReactNode;
  trailing?: ReactNode;
  /** Amber: the suggested answer. */
  primary?: boolean;
  /** Why it is not allowed now. Disables the card and replaces the detail. */
  reason?: string | null;
  busy?: boolean;
}

/** A whole-row button that does something at once: its name, its cost and its chance. */
export function OptionCard(props: OptionCardProps): ReactNode {
  const {
    title,
    detail,
    chance,
    leading,
    trailing,
    primary,
    reason,
    busy,
    className,
    onClick,
    disabled,
    ...rest
  } = props;
  return (
    <button
      type="button"
      disabled={disabled || Boolean(reason)}
      aria-busy={busy || undefined}
      aria-disabled={busy || undefined}
      onClick={(event) => {
        if (!isSecondTap(event) && !isHeldBack(event, busy)) onClick?.(event);
      }}
      className={clsx(
        selectableClass(primary && !reason),
        "flex min-h-12 w-full items-center gap-3 px-3 py-2.5 short:py-1 text-left active:scale-[0.99]",
        "disabled:border-line disabled:bg-transparent disabled:text-quiet aria-busy:animate-pulse",
        className,
      )}
      {...rest}
    >
      {leading}
      <span className="@container min-w-0 flex-1">
        <span className={`block leading-5 font-bold ${FITTED}`}>{title}</span>{" "}
        {(reason || detail) && <span className="block text-xs text-quiet">{reason || detail}</span>}
      </span>{" "}
      {typeof chance === "number" && !reason && (
        <span className="font-bold">{percent(chance)}</span>
      )}
      {trailing}
    </button>
  );
}
