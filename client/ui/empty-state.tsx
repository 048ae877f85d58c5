import { clsx } from "clsx";
import { LoaderCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

interface EmptyStateProps {
  title: string;
  /** What to do next. */
  hint?: string;
  className?: string;
  /** The buttons that do it. */
  children?: ReactNode;
}

export function EmptyState({ title, hint, className, children }: EmptyStateProps): ReactNode {
  return (
    <div
      className={clsx(
        "flex flex-col items-center gap-1.5 rounded-xl border border-dashed px-4 py-6 text-center",
        className,
      )}
    >
      <p className="font-serif text-lg font-bold">{title}</p>
      {hint && <p className="max-w-sm text-sm text-quiet">{hint}</p>}
      {children && <div className="mt-2 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}

export function Loading(): ReactNode {
  const t = useTranslations("ui");
  return (
    <div role="status" aria-label={t("loading")} className="flex justify-center p-6 text-quiet">
      <LoaderCircle aria-hidden className="animate-spin" />
    </div>
  );
}
