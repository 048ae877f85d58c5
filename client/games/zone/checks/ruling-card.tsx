import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { EntryProps } from "@/client/kit/slots/slots";
import type { Rulings } from "@/rules/zone/checks/ruling";

export function RulingCard({ entry: { view } }: EntryProps<Rulings>): ReactNode {
  const t = useTranslations("checks");
  return (
    <div className="border-l-2 border-amber pl-3">
      <p className="text-xs text-amber">
        {view.about ? t("rulingOn", { name: view.about }) : t("ruling")}
      </p>
      <p>{view.text}</p>
    </div>
  );
}
