import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Origin } from "@/rules/core/house-rules/origin";

const LOOKS = {
  book: { mark: "", className: "font-bold" },
  house: { mark: "*", className: "" },
  changed: { mark: "●", className: "font-bold text-amber" },
} satisfies Record<Origin, object>;

const ORIGINS: Origin[] = ["book", "house", "changed"];

export function Marked({ origin, children }: { origin: Origin; children: ReactNode }): ReactNode {
  const t = useTranslations("houseRules.origin");
  const { mark, className } = LOOKS[origin];
  return (
    <span className={clsx("relative", className)} title={t(origin)}>
      {children}
      {mark && (
        <>
          <span
            aria-hidden
            className={origin === "changed" ? "ml-1 align-middle text-[0.5rem]" : "text-quiet"}
          >
            {mark}
          </span>
          <span className="sr-only"> ({t(origin)})</span>
        </>
      )}
    </span>
  );
}

export function OriginLegend(): ReactNode {
  const t = useTranslations("houseRules.origin");
  return (
    <p aria-hidden className="flex flex-wrap gap-x-4 text-xs">
      {ORIGINS.map((origin) => (
        <span key={origin}>
          <Marked origin={origin}>10</Marked> <span className="text-quiet">{t(origin)}</span>
        </span>
      ))}
    </p>
  );
}
