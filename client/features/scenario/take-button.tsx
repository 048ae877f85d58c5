import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCampaign } from "@/client/kit/hooks";
import { Button, buttonClass } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";

export function TakeButton(): ReactNode {
  const t = useTranslations("folder");
  const { id } = useCampaign();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="ghost" onClick={() => setOpen(true)}>
        <Download aria-hidden size={18} /> {t("take")}
      </Button>
      {open && (
        <Dialog title={t("take")} onClose={() => setOpen(false)}>
          <p className="text-quiet">{t("takeAbout")}</p>
          <a
            download
            href={`/api/campaigns/${id}/scenario`}
            className={buttonClass({ variant: "primary", size: "large" })}
          >
            <Download aria-hidden size={20} /> {t("download")}
          </a>
        </Dialog>
      )}
    </>
  );
}
