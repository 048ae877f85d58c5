import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** It stays on the page, as somebody may be about to open one of those links. */
export function VoidedInvites({ count }: { count: number }): ReactNode {
  const t = useTranslations("people.account");
  return (
    <p role="status" className="text-sm text-amber empty:hidden">
      {count > 0 && t("voidedInvites", { count })}
    </p>
  );
}
