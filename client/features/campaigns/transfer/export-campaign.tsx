"use client";

import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { buttonClass } from "@/client/ui/button";

/** The inside of a dialog. The browser itself fetches the file, and shows how far it has got. */
export function ExportCampaign({ campaign }: { campaign: { id: string } }): ReactNode {
  const t = useTranslations("transfer");
  return (
    <>
      <p className="text-quiet">{t("exportAbout")}</p>
      <a
        download
        href={`/api/campaigns/${campaign.id}/export`}
        className={buttonClass({ variant: "primary", size: "large" })}
      >
        <Download aria-hidden size={20} /> {t("download")}
      </a>
    </>
  );
}
