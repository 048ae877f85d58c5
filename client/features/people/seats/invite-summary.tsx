import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatTime } from "@/client/ui/local-time";
import type { Invite } from "@/client/api/outputs";

export function InviteSummary({
  invite,
  children,
}: {
  invite: Invite;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations("people.invite");
  const locale = useLocale();
  const { role, expiresAt, needsApproval, singleUse } = invite;
  const terms = [
    expiresAt === null
      ? t("noExpiry")
      : t("until", { time: formatTime(new Date(expiresAt), locale, "dateTime") }),
    singleUse && t("singleUse"),
    needsApproval && t("withApproval"),
  ];
  return (
    <div className="flex items-center justify-between gap-2">
      <p className="min-w-0">
        <span className="block font-bold">{t("for", { role })}</span>{" "}
        <span className="block text-xs text-quiet">{terms.filter(Boolean).join(" · ")}</span>
      </p>
      {children}
    </div>
  );
}
