import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useState } from "react";
import { type CharacterProps, lazily } from "@/client/kit/slots/slots";
import { Panel } from "@/client/ui/card";
import { Disclosure } from "@/client/ui/disclosure";
import { Loading } from "@/client/ui/empty-state";
import type { FigureView } from "@/rules/aquarius/characters/sheet";

const Prices = lazily(async () => (await import("./prices")).Prices);
const Ledger = lazily(async () => (await import("./ledger")).Ledger);

export function Growth({ character: { id, sheet } }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("sheet");
  const [opened, setOpened] = useState(false);
  if (!sheet) return null;
  return (
    <Panel title={t("growth")} aside={t("unspent", { xp: sheet.xp })}>
      <Disclosure
        summary={t("spend")}
        className="[&_button]:scroll-mb-12"
        onToggle={() => setOpened(true)}
      >
        <p className="text-xs text-quiet">{t("spendHint")}</p>
        <Suspense fallback={<Loading />}>
          {opened && <Prices characterId={id} sheet={sheet} />}
        </Suspense>
        <p
          aria-hidden
          className="sticky -bottom-4 border-t border-line bg-card py-2 text-right font-bold text-amber"
        >
          {t("unspent", { xp: sheet.xp })}
        </p>
      </Disclosure>
      <Disclosure summary={t("ledger")} onToggle={() => setOpened(true)}>
        <Suspense fallback={<Loading />}>
          {opened && <Ledger characterId={id} sheet={sheet} />}
        </Suspense>
      </Disclosure>
    </Panel>
  );
}
