import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { lazily } from "@/client/kit/slots/slots";
import { DialogButton } from "../controls/dialog-button";

const Advance = lazily(async () => (await import("./advance")).Advance);

export function AdvanceButton(): ReactNode {
  const t = useTranslations("time");
  return (
    <DialogButton wide label={t("advance")}>
      {(close) => <Advance onClose={close} />}
    </DialogButton>
  );
}
