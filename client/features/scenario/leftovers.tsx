import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Disclosure } from "@/client/ui/disclosure";
import { PAGE_LIMITS } from "@/rules/core/pages/limits";
import { IMAGE_LIMITS } from "@/rules/core/prep/image-limits";
import type { Report } from "@/rules/core/scenario/report";

/** A longer list starts folded. */
const FEW = 4;
const MOST_LISTED = 1_000;

function Listing({ title, lines }: { title: string; lines: [string, string][] }): ReactNode {
  return (
    lines.length > 0 && (
      <Disclosure open={lines.length <= FEW} summary={<span className="text-amber">{title}</span>}>
        <ul aria-label={title} className="flex flex-col gap-1 text-sm wrap-anywhere">
          {lines.slice(0, MOST_LISTED).map(([what, why], index) => (
            <li key={index}>
              {what} <span className="text-quiet">— {why}</span>
            </li>
          ))}
        </ul>
      </Disclosure>
    )
  );
}

/** The files that stay out, and the links that lead nowhere. */
export function Leftovers({
  skipped,
  brokenLinks,
}: Pick<Report, "skipped" | "brokenLinks">): ReactNode {
  const t = useTranslations("folder");
  const { megabytes, megapixels } = IMAGE_LIMITS.map;
  const limits = { characters: PAGE_LIMITS.characters, megabytes, megapixels };
  return (
    <div className="empty:hidden">
      <Listing
        title={t("skipped", { count: skipped.length })}
        lines={skipped.map(({ path, reason }) => [path, t(`reason.${reason}`, limits)])}
      />
      <Listing
        title={t("brokenLinks", { count: brokenLinks.length })}
        lines={brokenLinks.map(({ path, target }) => [target, t("linkIn", { path })])}
      />
    </div>
  );
}
