import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { NoticePage } from "@/client/ui/notice-page";

export default function NotFound(): ReactNode {
  const t = useTranslations("ui.notFound");
  return <NoticePage title={t("title")} text={t("text")} />;
}
