import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { EntryProps } from "@/client/kit/slots/slots";
import { Heading } from "@/client/ui/headings";
import { Prose } from "@/client/ui/prose/prose";
import type { Recaps } from "@/rules/core/chronicle/evenings";

export function RecapCard({ entry }: EntryProps<Recaps>): ReactNode {
  const t = useTranslations("chronicle.recap");
  return (
    <>
      <Heading as="p" size="small">
        {t("title", { number: entry.view.number })}
      </Heading>
      <Prose text={entry.view.text} />
    </>
  );
}
