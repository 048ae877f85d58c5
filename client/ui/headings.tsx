import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Name } from "./name";

type Tag = "h1" | "h2" | "h3" | "p";

/** The small spaced capitals above a column or a screen. */
export function Eyebrow({
  as: Element = "p",
  className,
  ...rest
}: ComponentProps<"p"> & { as?: Tag }): ReactNode {
  return (
    <Element
      className={clsx("text-[0.75rem] leading-4 tracking-[0.08em] text-quiet uppercase", className)}
      {...rest}
    />
  );
}

const SIZES = {
  small: "text-lg",
  medium: "text-2xl",
  large: "text-[1.875rem] leading-9 short:text-2xl short:leading-7",
};

interface HeadingProps extends ComponentProps<"h2"> {
  as?: Tag;
  size?: keyof typeof SIZES;
}

export function Heading({
  as: Element = "h2",
  size = "medium",
  className,
  ...rest
}: HeadingProps): ReactNode {
  return (
    <Element className={clsx("min-w-0 font-serif font-bold", SIZES[size], className)} {...rest} />
  );
}

interface ScreenTitleProps {
  eyebrow?: ReactNode;
  /** A quiet remark opposite the eyebrow. */
  aside?: string | null | undefined;
  children: ReactNode;
}

/** The top of a Now screen: what is going on, then the one big line. */
export function ScreenTitle({ eyebrow, aside, children }: ScreenTitleProps): ReactNode {
  return (
    <div className="flex flex-col gap-2 short:gap-1">
      {(eyebrow || aside) && (
        <div className="flex items-baseline justify-between gap-3 mapped:sr-only">
          <Eyebrow className="min-w-0">{eyebrow}</Eyebrow>
          {aside && <Name className="max-w-[45%] shrink-0 text-xs text-quiet">{aside}</Name>}
        </div>
      )}
      <Heading size="large">{children}</Heading>
    </div>
  );
}
