import { clsx } from "clsx";
import Link from "next/link";
import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { showInvalid } from "./validity";

const VARIANTS = {
  plain: "border-edge bg-raised font-medium hover:border-quiet",
  primary: "border-amber-fill bg-amber-fill font-bold text-ink hover:brightness-105",
  ghost: "border-transparent text-quiet hover:bg-raised hover:text-text",
  danger: "border-harm/60 font-medium text-harm hover:border-harm",
};

interface Look {
  variant?: keyof typeof VARIANTS;
  /** `large` is the full-width button under a thumb. */
  size?: "normal" | "large" | "icon";
}

const SIZES: Record<NonNullable<Look["size"]>, string> = {
  normal: "min-h-11 min-w-11 rounded-[10px] px-3.5 py-1",
  large: "min-h-14 w-full rounded-xl px-4 py-2 text-[1.0625rem]",
  icon: "size-11 shrink-0 rounded-[10px]",
};

export function buttonClass({ variant = "plain", size = "normal" }: Look = {}): string {
  return clsx(
    "inline-flex items-center justify-center gap-2 border text-center leading-tight transition select-none",
    "active:scale-[0.98] disabled:opacity-45 aria-busy:animate-pulse",
    VARIANTS[variant],
    SIZES[size],
  );
}

/** The second half of a double tap may land on whatever took the first button's place. */
export function isSecondTap(event: MouseEvent): boolean {
  return event.detail === 2;
}

/** A button that sends, which is one that can be `busy`, waits for its form to be valid. */
export function isHeldBack(
  { currentTarget: button }: MouseEvent<HTMLButtonElement>,
  busy: boolean | undefined,
): boolean {
  return busy !== undefined && (busy || (!button.formNoValidate && showInvalid(button)));
}

export interface ButtonProps extends ComponentProps<"button">, Look {
  /** Shows that the tap was taken and ignores further ones, while keeping the focus. */
  busy?: boolean;
}

export function Button({
  variant,
  size,
  busy,
  className,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      data-size={size}
      aria-busy={busy || undefined}
      className={clsx(buttonClass({ variant, size }), className)}
      aria-disabled={busy || undefined}
      onClick={(event) => {
        if ((size !== "icon" && isSecondTap(event)) || isHeldBack(event, busy))
          event.preventDefault();
        else onClick?.(event);
      }}
      {...rest}
    />
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string }): ReactNode {
  return <Button variant="ghost" size="icon" aria-label={label} title={label} {...rest} />;
}

export function LinkButton({
  variant,
  size,
  className,
  ...rest
}: ComponentProps<typeof Link> & Look): ReactNode {
  return <Link className={clsx(buttonClass({ variant, size }), className)} {...rest} />;
}

/** The foot of a Now screen: on a phone it sits at the bottom, under the thumb. */
export function Actions({ className, ...rest }: ComponentProps<"div">): ReactNode {
  return <div className={clsx("mt-auto flex flex-col gap-2 pt-2", className)} {...rest} />;
}
