"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useRefusal, type Coded } from "@/client/i18n/hooks";
import { LinkButton } from "@/client/ui/button";
import { SitePage } from "./site-page";

/** Where a link that no longer works leads. */
export function RefusedPage({ refusal }: { refusal: Coded }): ReactNode {
  const t = useTranslations();
  const refusalText = useRefusal();
  return (
    <SitePage title={t("people.closedDoor")} text={refusalText(refusal)}>
      <LinkButton href="/" prefetch={false} size="large">
        {t("ui.home")}
      </LinkButton>
    </SitePage>
  );
}
