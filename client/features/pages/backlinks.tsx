import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { api } from "@/client/api/client";
import { useLoad } from "@/client/api/use-load";
import { useCampaign, useFromView } from "@/client/kit/hooks";
import { pagesStamp } from "@/client/kit/pages/written-clues";
import { Button } from "@/client/ui/button";
import type { Pages } from "@/rules/core/pages/page";
import type { Stop } from "./trail";

const FIRST_SHOWN = 12;

export function Backlinks({
  pageId,
  onGo,
}: {
  pageId: string;
  onGo: (stop: Stop) => void;
}): ReactNode {
  const t = useTranslations("pages");
  const campaignId = useCampaign().id;
  const [whole, setWhole] = useState(false);
  const { data = [] } = useLoad(useFromView(pagesStamp), () =>
    api.page.backlinks.query({ campaignId, pageId }),
  );
  const pages = useFromView((view) => data.flatMap((id) => view.find<Pages>("page", id) ?? []));
  const shown = whole ? pages : pages.slice(0, FIRST_SHOWN);
  if (pages.length === 0) return null;
  return (
    <div
      role="group"
      aria-label={t("backlinks")}
      className="flex flex-wrap items-center border-t pt-1 text-sm"
    >
      <span className="mr-1 text-quiet">{t("backlinks")}</span>
      {shown.map(({ id, title }) => (
        <Button
          key={id}
          variant="ghost"
          className="px-2! text-amber!"
          onClick={() => onGo({ pageId: id })}
        >
          {title}
        </Button>
      ))}
      {shown.length < pages.length && (
        <Button variant="ghost" onClick={() => setWhole(true)}>
          {t("moreLinks", { count: pages.length - shown.length })}
        </Button>
      )}
    </div>
  );
}
