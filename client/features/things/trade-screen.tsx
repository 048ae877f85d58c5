import { type ReactNode, useState } from "react";
import { useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { Handled, useHandling } from "@/client/kit/things/handling";
import { useMoneyText } from "@/client/kit/things/money";
import { ROWS } from "@/client/kit/things/row";
import { ThingFace } from "@/client/kit/things/thing-face";
import { useWords } from "@/client/kit/words";
import { Actions, Button } from "@/client/ui/button";
import { Segmented } from "@/client/ui/choices";
import { ErrorText, NumberField } from "@/client/ui/fields";
import { Eyebrow, ScreenTitle } from "@/client/ui/headings";
import { PinnedActions } from "@/client/ui/pinned-actions";
import type { Characters } from "@/rules/core/characters/character";
import { LIMITS } from "@/rules/core/limits";
import type { Lot } from "@/rules/core/things/item";
import { moneyOf, stockOf, thingsOf } from "@/rules/core/things/lookup";
import { offerFacts } from "@/rules/core/things/offer-text";
import type { Thing } from "@/rules/core/things/outfit";
import { type Tariff, tariffOf } from "@/rules/core/things/prices";
import type { TradePrompt } from "@/rules/core/things/trade";

interface GoodsProps {
  title: string;
  holderId: string;
  lots: Lot[];
  side: "buy" | "sell";
  tariff: Tariff | undefined;
}

function isAllThere(things: Thing[], lots: Lot[]): boolean {
  return lots.every(({ thingId, count = 1 }) =>
    things.some((thing) => thing.id === thingId && thing.count >= count),
  );
}

/** With what each thing really is, what it counts for in the sum, and what it is really worth. */
function Goods({ title, holderId, lots, side, tariff }: GoodsProps): ReactNode {
  const { t } = useWords();
  const moneyText = useMoneyText();
  const things = thingsOf(useView(), useHandling().outfit, holderId).flatMap((thing) =>
    lots.flatMap(({ thingId, count = thing.count }) =>
      thingId === thing.id ? { ...thing, count } : [],
    ),
  );
  if (things.length === 0) return null;

  function priceOf(thing: Thing): string {
    const known = thing.relic && { relic: { ...thing.relic, knownTo: "all" as const } };
    const [worth, asked] = [{ ...thing, ...known }, thing].map((each) => {
      const price = tariff?.asks(each) ?? null;
      return price === null ? null : price * thing.count;
    });
    const counted = side === "buy" ? asked : tariff?.pays(thing);
    const money = typeof counted === "number" ? moneyText(counted) : t("trade.noPrice");
    if (typeof worth !== "number" || worth === counted) return money;
    return t("trade.worth", { money, worth: moneyText(worth) });
  }
  return (
    <section aria-label={title}>
      <Eyebrow className="mb-1">{title}</Eyebrow>
      <ul className={ROWS}>
        {things.map((thing) => (
          <li key={thing.id} className="flex items-center gap-2 py-1.5">
            <ThingFace thing={thing} price={priceOf(thing)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Bargain({ prompt, answer, busy }: PromptProps<TradePrompt>): ReactNode {
  const words = useWords();
  const { t } = words;
  const { outfit } = useHandling();
  const view = useView();
  const moneyText = useMoneyText();
  const { trader, traderId, buy, sell, balance, unpriced } = prompt.view;
  const customerId = prompt.characterId ?? "";
  const name = view.find<Characters>("character", customerId)?.name ?? "";
  const stock = stockOf(view, traderId);
  const tariff = stock?.terms ? tariffOf(stock.terms, customerId) : undefined;
  const whole =
    isAllThere(thingsOf(view, outfit, stock?.id ?? ""), buy) &&
    isAllThere(thingsOf(view, outfit, customerId), sell);
  const [payerId, setPayerId] = useState(balance < 0 || sell.length === 0 ? customerId : traderId);
  const [sum, setSum] = useState(Math.abs(balance));
  const payers = [
    { value: customerId, name },
    { value: traderId, name: trader },
  ];
  return (
    <>
      <ScreenTitle eyebrow={t("trade.between", { name, trader })}>
        {t(unpriced ? "trade.nameThePrice" : "trade.yourWord")}
      </ScreenTitle>
      <ErrorText>
        {!whole && t("trade.goneSince", { offer: offerFacts(prompt.view, words).join("; ") })}
      </ErrorText>
      <Goods
        title={t("trade.buys", { name })}
        holderId={stock?.id ?? ""}
        lots={buy}
        side="buy"
        tariff={tariff}
      />
      <Goods
        title={t("trade.sells", { name })}
        holderId={customerId}
        lots={sell}
        side="sell"
        tariff={tariff}
      />
      <Actions>
        <Segmented
          label={t("trade.payer")}
          value={payerId}
          onChange={setPayerId}
          options={payers.map((payer) => ({
            value: payer.value,
            title: payer.name,
            detail: t("trade.purse", { money: moneyText(moneyOf(view, payer.value)) }),
          }))}
        />
      </Actions>
      <PinnedActions>
        <NumberField
          label={t("things.amount")}
          hint={t("trade.changeHint")}
          min={0}
          max={LIMITS.money}
          value={sum}
          onChange={setSum}
        />
        <div className="flex gap-2">
          <Button formNoValidate busy={busy} onClick={() => answer("decline")}>
            {t("trade.decline")}
          </Button>
          <Button
            variant="primary"
            className="flex-1"
            disabled={!whole}
            busy={busy}
            onClick={() => answer({ balance: payerId === customerId ? -sum : sum })}
          >
            {t("trade.agree")}
          </Button>
        </div>
      </PinnedActions>
    </>
  );
}

export function TradeScreen(props: PromptProps<TradePrompt>): ReactNode {
  return (
    <Handled character={undefined}>
      <Bargain {...props} />
    </Handled>
  );
}
