import { clsx } from "clsx";
import { ChevronLeft, Menu as MenuIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import dynamic from "next/dynamic";
import Link from "next/link";
import { usePathname, useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useOtherLanguage } from "@/client/ui/language-switch";
import { LinkButton } from "@/client/ui/button";
import { useWide } from "@/client/ui/device";
import { Heading } from "@/client/ui/headings";
import { Menu } from "@/client/ui/menu";
import { useCampaign, useFromView, useSlots, useTable, useViewer } from "@/client/kit/hooks";
import { Parts } from "@/client/kit/slots/parts";
import { useTools } from "@/client/kit/slots/tools";
import { ownWaits } from "@/rules/core/waits/waiting";

const GmHeader = dynamic(() => import("./desk/gm-header").then((m) => m.GmHeader));

const GM_PAGES = ["prep", "case"] as const;

function usePages(): { href: string; title: string }[] {
  const t = useTranslations("table.nav");
  const { access, readOnly } = useTable();
  const { role } = useViewer();
  if (readOnly) return [];
  const table = `/c/${access.campaignId}`;
  return [
    { href: table, title: t("table") },
    ...(role === "gm" ? GM_PAGES : []).map((page) => ({
      href: `${table}/${page}`,
      title: t(page),
    })),
    { href: `${table}/chronicle`, title: t("chronicle") },
    { href: `${table}/rules`, title: t("rules") },
  ];
}

export function useAtTable(): boolean {
  const { access, readOnly } = useTable();
  return usePathname() === `/c/${access.campaignId}` || readOnly;
}

export function TableMenu(): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const language = useOtherLanguage();
  const { readOnly } = useTable();
  const pages = usePages();
  const wide = useWide();
  const tools = useTools(
    useSlots().tools.filter(({ place }) => place === "menu" && !readOnly),
    {},
  );
  const items = [
    ...(wide ? [] : pages).map(({ href, title }) => ({
      label: title,
      onSelect: () => router.push(href),
    })),
    ...tools.items,
    { label: language.name, onSelect: language.choose },
    !readOnly && { label: t("ui.home"), onSelect: () => router.push("/") },
  ];
  return (
    <>
      <Menu label={t("table.nav.menu")} items={items} icon={<MenuIcon aria-hidden size={20} />} />
      {tools.dialog}
    </>
  );
}

export function Header(): ReactNode {
  const t = useTranslations("table");
  const { id, name, archived } = useCampaign();
  const { role } = useViewer();
  const slots = useSlots();
  const path = usePathname();
  const atTable = useAtTable();
  const called = useFromView((view) => !atTable && ownWaits(view.everywhere).length > 0);
  return (
    <header
      className={clsx(
        "flex shrink-0 flex-wrap items-center gap-x-2 gap-y-1.5 py-1.5 pr-1 pl-4 max-wide:border-b wide:flex-nowrap wide:gap-x-3 wide:pr-2 print:hidden",
        atTable ? role === "player" && "max-wide:hidden" : "max-wide:flex-nowrap",
      )}
    >
      {!atTable && (
        <LinkButton
          href={`/c/${id}`}
          variant="ghost"
          size="icon"
          aria-label={t("nav.back")}
          className="-ml-3 wide:hidden"
        >
          <ChevronLeft aria-hidden />
        </LinkButton>
      )}
      <Heading as="h1" className="truncate max-wide:flex-1 max-wide:text-lg">
        {name}
      </Heading>
      <nav aria-label={t("nav.label")} className="mr-auto flex shrink-0 max-wide:hidden">
        {usePages().map(({ href, title }) => (
          <Link
            key={href}
            href={href}
            prefetch={false}
            aria-current={href === path ? "page" : undefined}
            className="flex min-h-11 items-center px-2.5 text-quiet hover:text-text aria-[current]:font-bold aria-[current]:text-amber"
          >
            {title}
          </Link>
        ))}
      </nav>
      {called && (
        <LinkButton href={`/c/${id}`} variant="primary" className="shrink-0">
          {t("yourMove")}
        </LinkButton>
      )}
      <div
        className={clsx(
          "flex shrink-0 items-center gap-2 empty:hidden max-wide:order-last max-wide:w-full max-wide:flex-wrap max-wide:justify-between max-wide:pr-3",
          !atTable && "max-wide:hidden",
        )}
      >
        {!archived && <Parts of={slots.header} props={{}} />}
      </div>
      {role === "gm" && <GmHeader />}
      <TableMenu />
    </header>
  );
}
