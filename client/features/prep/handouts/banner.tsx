import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useHandoutText } from "@/client/kit/pages/texts";
import { Button, IconButton } from "@/client/ui/button";
import { HandoutDialog, useMarkRead } from "@/client/kit/pages/handout-dialog";
import { useHandouts } from "./shelf";

/** It offers the handout and does not open it, which would take the focus from a draft. */
export function NewHandout(): ReactNode {
  const t = useTranslations("prep.handouts");
  const markRead = useMarkRead();
  const handouts = useHandouts();
  const [openId, setOpenId] = useState<string>();
  const oldest = handouts.findLast(({ unread }) => unread);
  const open = handouts.find(({ id }) => id === openId);
  // Fetched now, so that it opens at once, and also if the connection drops meanwhile.
  useHandoutText(oldest);
  if (!oldest) return null;
  return (
    <div className="mx-auto flex w-full max-w-2xl items-center gap-1 rounded-xl border border-amber bg-amber-wash py-0.5 pr-0.5 pl-2">
      <p role="status" className="min-w-0 flex-1 pr-1">
        <span className="block text-xs text-quiet">{t("showing")}</span>{" "}
        <strong className="block truncate">{oldest.title}</strong>
      </p>
      <Button variant="primary" onClick={() => setOpenId(oldest.id)}>
        {t("open")}
      </Button>
      <IconButton label={t("later")} onClick={() => markRead(oldest)}>
        <X aria-hidden size={18} />
      </IconButton>
      {open && <HandoutDialog handout={open} onClose={() => setOpenId(undefined)} />}
    </div>
  );
}
