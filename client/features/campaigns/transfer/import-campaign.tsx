"use client";

import { Upload } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTransfer } from "@/client/api/use-transfer";
import { ProgressBar } from "@/client/ui/bars";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { ErrorText } from "@/client/ui/fields";
import { percent } from "@/client/ui/figures";
import { FileButton } from "@/client/ui/file-button";
import { uploadCampaign } from "./traffic";

/** A button, and the dialog that it opens. */
export function ImportCampaign(): ReactNode {
  const t = useTranslations("transfer");
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Upload aria-hidden size={18} /> {t("import")}
      </Button>
      {open && (
        <Dialog title={t("import")} onClose={() => setOpen(false)}>
          <ImportForm />
        </Dialog>
      )}
    </>
  );
}

function ImportForm(): ReactNode {
  const t = useTranslations("transfer");
  const router = useRouter();
  const { start, share, busy, error } = useTransfer();
  const [name, setName] = useState("");
  const [imported, setImported] = useState(false);

  function upload(file: File): void {
    setName(file.name);
    start(async (signal, onProgress) => {
      router.push(`/c/${await uploadCampaign(file, signal, onProgress)}`);
      setImported(true);
    });
  }

  const label = share < 1 ? t("uploading", { name }) : t("finishing");
  return (
    <>
      <p className="text-quiet">{t("importAbout")}</p>
      {(busy || imported) && (
        <ProgressBar label={label} value={share} max={1} text={percent(share)} />
      )}
      <ErrorText>{error}</ErrorText>
      <FileButton
        label={t("file")}
        look={{ variant: "primary", size: "large" }}
        disabled={busy || imported}
        onChoose={upload}
      />
    </>
  );
}
