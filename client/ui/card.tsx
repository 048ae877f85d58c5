import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

const TONES = {
  plain: "bg-card",
  amber: "border-amber bg-card",
  secret: "border-dashed border-secret bg-card",
};

export type CardTone = keyof typeof TONES;

export function cardClass(tone: CardTone = "plain"): string {
  return clsx("min-w-0 rounded-xl border p-3", TONES[tone]);
}

export function Card({
  tone,
  className,
  ...rest
}: ComponentProps<"div"> & { tone?: CardTone }): ReactNode {
  return <div className={clsx(cardClass(tone), className)} {...rest} />;
}

interface PanelProps {
  title: string;
  /** Chips or a quiet remark, to the right of the title. */
  aside?: ReactNode;
  /** Buttons after it, which take a row of their own where there is no room. */
  tools?: ReactNode;
  tone?: CardTone;
  className?: string;
  children: ReactNode;
}

/** A titled card, and a landmark named by its title. */
export function Panel({ title, aside, tools, tone, className, children }: PanelProps): ReactNode {
  return (
    <section
      aria-label={title}
      className={clsx(cardClass(tone), "flex flex-col gap-2.5", className)}
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h2 className="mr-auto min-w-0 font-serif text-xl font-bold">{title}</h2>
        {aside && (
          <div className="flex flex-wrap items-center gap-1.5 text-xs text-quiet">{aside}</div>
        )}
        {tools && (
          <div className="flex flex-wrap gap-1.5 text-xs not-has-[button]:hidden">{tools}</div>
        )}
      </div>
      {children}
    </section>
  );
}
