import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isCutOff } from "@/client/connection/state";
import { useLetters } from "@/client/kit/drafts";
import type { Seats } from "@/rules/core/seats/seat";
import { useMoveAlerts } from "./alerts";
import { Announcer } from "./announcer";
import { Header, useAtTable } from "./header";
import { useTrouble } from "./use-trouble";
import { useRefusal } from "@/client/i18n/hooks";
import { useFromView, useSlots, useTable, useTableState } from "@/client/kit/hooks";
import { Parts } from "@/client/kit/slots/parts";

const STRIP = "shrink-0 border-b px-4 py-1.5 text-center text-sm font-medium print:hidden";

function Strips(): ReactNode {
  const t = useTranslations("table");
  const { as, campaignId } = useTable().access;
  const seat = useFromView((view) => view.find<Seats>("seat", as ?? ""));
  const unsent = useLetters("outbox").length;
  const { offline, archived } = useTableState((state) => ({
    offline: isCutOff(state),
    archived: state.campaign.archived,
  }));
  const [code, refusal] = [useTrouble(), useRefusal()];
  return (
    <div role="status">
      {offline && (
        <p className={clsx(STRIP, "border-harm text-harm")}>
          {code ? refusal({ code, params: {} }) : t("offline", { unsent })}
        </p>
      )}
      {archived && <p className={clsx(STRIP, "text-quiet")}>{t("archived")}</p>}
      {seat && (
        <p className={clsx(STRIP, "border-dashed border-secret text-secret")}>
          {t("seeingAs", { name: seat.name })}{" "}
          <a href={`/c/${campaignId}`} className="underline">
            {t("backToDesk")}
          </a>
        </p>
      )}
    </div>
  );
}

/** What surrounds every page of a campaign. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const { banners } = useSlots();
  const link = useTableState((state) => state.link);
  const atTable = useAtTable();
  useMoveAlerts();
  return (
    <div
      data-link={link}
      className="relative flex h-dvh flex-col overflow-clip print:block print:h-auto print:overflow-visible"
    >
      <Strips />
      <Header />
      <div className="flex max-h-[40dvh] shrink-0 flex-col gap-1.5 overflow-y-auto px-2 py-1 empty:hidden wide:flex-row wide:flex-wrap wide:px-4 wide:*:min-w-0 wide:*:grow wide:*:basis-96">
        <Parts of={banners} props={{}} />
      </div>
      <main
        className={clsx(
          "relative min-h-0 flex-1",
          atTable ? "flex flex-col" : "@container overflow-y-auto print:overflow-visible",
        )}
      >
        {children}
      </main>
      <Announcer />
    </div>
  );
}
