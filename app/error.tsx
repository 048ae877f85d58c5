"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { NoticePage } from "@/client/ui/notice-page";

export default function ErrorPage(): ReactNode {
  const t = useTranslations("ui");
  return (
    <NoticePage title={t("broken.title")} text={t("broken.text")}>
      <Button variant="primary" onClick={() => location.reload()}>
        {t("retry")}
      </Button>
    </NoticePage>
  );
}
