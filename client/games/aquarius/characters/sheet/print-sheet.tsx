import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type CharacterProps, lazily } from "@/client/kit/slots/slots";
import { PrintButton } from "@/client/ui/print-button";
import type { FigureView } from "@/rules/aquarius/characters/sheet";

const Printed = lazily(async () => (await import("./printed")).Printed);

export function PrintSheet({ character: { name, sheet } }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("sheet");
  if (!sheet) return null;
  return (
    <PrintButton label={t("print")}>
      <Printed name={name} sheet={sheet} />
    </PrintButton>
  );
}
