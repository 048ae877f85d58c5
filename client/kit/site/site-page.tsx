import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import Link from "next/link";
import type { ReactNode } from "react";
import { LanguageSwitch } from "@/client/ui/language-switch";
import { Eyebrow, Heading } from "@/client/ui/headings";

interface SitePageProps {
  title: string;
  eyebrow?: string;
  text?: string;
  /** `door` is one short form in the middle of the screen. */
  width?: "door" | "column" | "wide";
  /** Beside the language switch. */
  nav?: ReactNode;
  /** Opposite the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** Past this, large type would fill a phone with one name. */
const LONG_TITLE = 32;

const WIDTHS = {
  door: "max-w-sm pt-[7dvh]",
  column: "max-w-xl pt-6",
  wide: "max-w-5xl pt-6 sm:pt-10",
};

/** The frame of every page outside a table. */
export function SitePage({
  title,
  eyebrow,
  text,
  width = "door",
  nav,
  actions,
  children,
}: SitePageProps): ReactNode {
  const t = useTranslations("ui");
  return (
    <>
      <header className="border-b">
        <div className="mx-auto flex h-14 max-w-5xl items-center gap-1 pr-2 pl-4">
          <Link
            href="/"
            prefetch={false}
            className="mr-auto flex min-h-11 shrink-0 items-center gap-2 font-serif text-xl font-bold"
          >
            <img src="/icon.svg" alt="" width={32} height={32} />
            {t("product")}
          </Link>
          <LanguageSwitch />
          {nav}
        </div>
      </header>
      <main className={clsx("@container mx-auto flex flex-col gap-5 px-4 pb-12", WIDTHS[width])}>
        <div className="flex flex-wrap items-end justify-between gap-3">
          <div className="flex min-w-0 flex-col gap-2">
            {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
            <Heading as="h1" size={title.length > LONG_TITLE ? "medium" : "large"}>
              {title}
            </Heading>
            {text && <p className="text-quiet">{text}</p>}
          </div>
          {actions && (
            <div className="flex w-full flex-wrap-reverse gap-2 *:grow @xl:w-auto">{actions}</div>
          )}
        </div>
        {children}
      </main>
    </>
  );
}
