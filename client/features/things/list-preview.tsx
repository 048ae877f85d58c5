import { useLocale } from "next-intl";
import { type ReactNode, useState } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { type DraftHandle, useView } from "@/client/kit/hooks";
import { useHandling } from "@/client/kit/things/handling";
import { useMoneyText } from "@/client/kit/things/money";
import { ROWS } from "@/client/kit/things/row";
import { useWords } from "@/client/kit/words";
import { Chip } from "@/client/ui/chip";
import { NumberField } from "@/client/ui/fields";
import { PinnedActions } from "@/client/ui/pinned-actions";
import { LIMITS } from "@/rules/core/limits";
import { moneyOf } from "@/rules/core/things/lookup";
import { gearByName, wareKey } from "@/rules/core/things/prices";
import type { PriceList } from "./price-list";
import { tillOf } from "./till";

const USUAL_COUNT = 5;
/** Where a list gives no count: rounds come by the hundred, and an artefact is only bought. */
const PIECES: Record<string, number> = { rounds: 100, artefact: 0 };
const MOST_SKIPPED_SHOWN = 20;
const MOST = {
  name: LIMITS.name,
  price: LIMITS.money,
  count: LIMITS.count,
  limit: LIMITS.stashItems,
};

interface ListPreviewProps {
  trader: { characterId: string; copies?: boolean } | { name: string };
  list: PriceList;
  draft?: DraftHandle;
  onDone: () => void;
}

export function ListPreview({ trader, list, draft, onDone }: ListPreviewProps): ReactNode {
  const { t } = useWords();
  const locale = useLocale();
  const view = useView().everywhere;
  const traderId = "characterId" in trader ? trader.characterId : "";
  const moneyText = useMoneyText();
  const gear = gearByName(useHandling().outfit.catalogue(view));
  const [usual, setUsual] = useState(USUAL_COUNT);
  const [till, setTill] = useState<number>();
  const money = till ?? tillOf(view, traderId);
  const wares = list.wares.map((ware) => {
    const pieces = PIECES[gear.get(wareKey(ware.name))?.gear?.sort ?? ""] ?? 1;
    return { ...ware, count: ware.count ?? Math.min(LIMITS.count, usual * pieces) };
  });
  const funds = money === moneyOf(view, traderId) ? {} : { money };
  return (
    <div data-form className="flex flex-col gap-3">
      <ul role="alert" className="text-sm text-harm empty:hidden">
        {list.skipped.slice(0, MOST_SKIPPED_SHOWN).map(({ row, name, why }, index) => (
          <li key={index}>{t(`trade.list.skipped.${why}`, { row, name, max: MOST[why] })}</li>
        ))}
        {list.skipped.length > MOST_SKIPPED_SHOWN && (
          <li>
            {t("trade.list.moreSkipped", { count: list.skipped.length - MOST_SKIPPED_SHOWN })}
          </li>
        )}
      </ul>
      <div className="flex items-end gap-2 *:flex-1">
        {list.wares.some(({ count }) => count === null) && (
          <NumberField
            label={t("trade.list.usual")}
            min={0}
            max={LIMITS.count}
            value={usual}
            onChange={setUsual}
          />
        )}
        <NumberField
          label={t("trade.till")}
          min={0}
          max={LIMITS.money}
          value={money}
          onChange={setTill}
        />
      </div>
      <ul aria-label={t("trade.list.wares")} className={`${ROWS} text-sm`}>
        {wares.map(({ name, price, count, note }, index) => (
          <li key={index} className="flex items-baseline justify-between gap-2 py-1.5">
            <span className="min-w-0">
              {name}{" "}
              <span className="text-quiet">
                {count > 0 ? `× ${count}` : t("trade.list.onlyBuys")}
              </span>{" "}
              {gear.has(wareKey(name)) && <Chip tone="good">{t("trade.list.known")}</Chip>}
              <span className="block text-xs text-quiet">{note}</span>
            </span>{" "}
            <span className="shrink-0">{moneyText(price)}</span>
          </li>
        ))}
      </ul>
      <PinnedActions>
        <CommandButton
          variant="primary"
          size="large"
          draft={draft}
          command={
            wares.length > 0 ? { type: "trader.stock", ...trader, locale, wares, ...funds } : null
          }
          onDone={onDone}
        >
          {t("trade.list.stock", { count: wares.length })}
        </CommandButton>
      </PinnedActions>
    </div>
  );
}
