"use client";

import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ProgressBar } from "@/client/ui/bars";
import { Button } from "@/client/ui/button";
import { ErrorText } from "@/client/ui/fields";
import { percent } from "@/client/ui/figures";
import { toast } from "@/client/ui/toast";
import { saveFile } from "@/client/ui/save-file";
import { downloadCampaign } from "./traffic";
import { useTransfer } from "./use-transfer";

interface ExportProps {
  campaign: { id: string; name: string };
  onClose: () => void;
}

/** The inside of a dialog. */
export function ExportCampaign({ campaign, onClose }: ExportProps): ReactNode {
  const t = useTranslations("transfer");
  const { start, share, busy, error } = useTransfer();

  function download(): void {
    start(async (signal, onProgress) => {
      saveFile(`${campaign.name}.shirma`, await downloadCampaign(campaign.id, signal, onProgress));
      onClose();
      toast(t("downloaded"), "good");
    });
  }

  return (
    <>
      <p className="text-quiet">{t("exportAbout")}</p>
      {busy && <ProgressBar label={t("downloading")} value={share} max={1} text={percent(share)} />}
      <ErrorText>{error}</ErrorText>
      <Button variant="primary" size="large" busy={busy} onClick={download}>
        <Download aria-hidden size={20} /> {t("download")}
      </Button>
    </>
  );
}
