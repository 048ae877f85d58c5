import { type ReactNode, useState } from "react";
import { DraftNote } from "@/client/kit/draft-note";
import { useDraft } from "@/client/kit/drafts";
import { useCommand, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Handled, useHandling } from "@/client/kit/things/handling";
import { useMoneyText } from "@/client/kit/things/money";
import { ROWS } from "@/client/kit/things/row";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { Segmented } from "@/client/ui/choices";
import { Dialog } from "@/client/ui/dialog";
import { ErrorText, TextField } from "@/client/ui/fields";
import { PinnedActions } from "@/client/ui/pinned-actions";
import { foldName } from "@/rules/core/house-rules/forms";
import type { Lot } from "@/rules/core/things/item";
import { moneyOf, thingsOf } from "@/rules/core/things/lookup";
import { balanceText } from "@/rules/core/things/offer-text";
import type { Thing } from "@/rules/core/things/outfit";
import { nameOf } from "@/rules/core/things/pockets";
import { quoteOf, tariffOf } from "@/rules/core/things/prices";
import type { Stash, Terms } from "@/rules/core/things/stash";
import { WareRow } from "./ware-row";

const SIDES = ["buy", "sell"] as const;
type Side = (typeof SIDES)[number];
const EMPTY: Record<Side, Record<string, number>> = { buy: {}, sell: {} };
const MOST_WITHOUT_SEARCH = 12;

interface ShopProps extends CharacterProps {
  stock: Stash;
  onClose: () => void;
}

function Counter({ character, stock, terms, onClose }: ShopProps & { terms: Terms }): ReactNode {
  const words = useWords();
  const { t, localized } = words;
  const view = useView();
  const moneyText = useMoneyText();
  const { outfit } = useHandling();
  const { send, busy, error } = useCommand({ inline: true });
  const { id: characterId, name } = character;
  const draft = useDraft(`basket:${characterId}:${stock.id}`, EMPTY);
  const [side, setSide] = useState<Side>("buy");
  const [query, setQuery] = useState("");

  const tariff = tariffOf(terms, characterId);
  const shelves = {
    buy: thingsOf(view, outfit, stock.id),
    sell: thingsOf(view, outfit, characterId),
  };
  // What has left the shelf since it was picked drops out of the basket.
  const picked = (from: Side, { id, count }: Thing): number =>
    Math.min(draft.value[from][id] ?? 0, count);
  const basket = (from: Side): Thing[] =>
    shelves[from]
      .map((thing) => ({ ...thing, count: picked(from, thing) }))
      .filter(({ count }) => count > 0);
  const lots = (from: Side): Lot[] => basket(from).map(({ id, count }) => ({ thingId: id, count }));
  const { balance, unpriced } = quoteOf(tariff, basket("buy"), basket("sell"));
  const purse = moneyOf(view, characterId);
  const empty = lots("buy").length + lots("sell").length === 0;
  const fighting = outfit.isFighting(view, characterId);
  const waits = unpriced || (terms.approval && view.viewer.role !== "gm");
  const short = !unpriced && purse + balance < 0;

  function priceOf(thing: Thing): string {
    const count = side === "buy" ? 1 : picked(side, thing) || thing.count;
    const price = side === "buy" ? tariff.asks(thing) : tariff.pays({ ...thing, count });
    if (price === null) return t("trade.noPrice");
    return count > 1 ? t("trade.forSome", { money: moneyText(price), count }) : moneyText(price);
  }

  async function offer(haggle: boolean): Promise<void> {
    const order = {
      characterId,
      traderId: stock.ownerId ?? "",
      buy: lots("buy"),
      sell: lots("sell"),
    };
    if (await send({ type: "trade.offer", ...order, balance, haggle }, draft)) onClose();
  }

  const long = shelves[side].length > MOST_WITHOUT_SEARCH;
  const isUnpriced = (thing: Thing): number =>
    Number(tariff[side === "buy" ? "asks" : "pays"](thing) === null);
  const shown = shelves[side]
    .filter((thing) => !long || foldName(localized(nameOf(thing))).includes(foldName(query)))
    .sort((a, b) => isUnpriced(a) - isUnpriced(b));
  const note = <DraftNote draft={draft} dropLabel={t("trade.clearBasket")} />;
  return (
    // Tall from the start, so that a line stays under the thumb when the basket fills.
    <div data-form className="flex min-h-[min(76dvh,32rem)] shrink-0 flex-col gap-2">
      <Segmented
        hideLabel
        label={t("trade.side")}
        value={side}
        onChange={setSide}
        options={SIDES.map((value) => ({
          value,
          title: t(`trade.${value}`, { count: lots(value).length }),
        }))}
      />
      {side === "sell" && (
        <p className="text-xs text-quiet">{t("trade.buysAt", { rate: terms.rate })}</p>
      )}
      {long && (
        <TextField
          hideLabel
          type="search"
          label={t("trade.search")}
          placeholder={t("trade.search")}
          value={query}
          onChange={setQuery}
        />
      )}
      <ul className={ROWS}>
        {shown.map((thing) => (
          <WareRow
            key={thing.id}
            thing={thing}
            price={priceOf(thing)}
            count={picked(side, thing)}
            onChange={(count) =>
              draft.change({ [side]: { ...draft.value[side], [thing.id]: count } })
            }
          />
        ))}
      </ul>
      {shown.length === 0 && <p className="text-sm text-quiet">{t("trade.nothing")}</p>}
      {!draft.waiting && note}
      <PinnedActions>
        {draft.waiting && note}
        <p role="status" className="flex flex-wrap items-baseline justify-between gap-x-3">
          <strong className={short ? "text-harm" : undefined}>
            {empty && t("trade.emptyBasket")}
            {!empty &&
              (unpriced ? t("trade.gmNamesPrice") : balanceText(view, words, name, balance))}
          </strong>{" "}
          <span className="text-xs text-quiet">
            {t(short ? "trade.onlyHas" : "trade.has", { money: moneyText(purse) })}
          </span>
        </p>
        <ErrorText>{fighting ? t("refusal.cannot-trade-now", { name }) : error}</ErrorText>
        <div className="flex gap-2">
          {(!waits || short) && (
            <Button busy={busy} disabled={empty || fighting} onClick={() => void offer(true)}>
              {t("trade.haggle")}
            </Button>
          )}
          <Button
            variant="primary"
            size="large"
            className="flex-1"
            busy={busy}
            disabled={empty || fighting || short}
            onClick={() => void offer(false)}
          >
            {t(waits ? "trade.askGm" : "trade.deal")}
          </Button>
        </div>
      </PinnedActions>
    </div>
  );
}

export function Shop(props: ShopProps): ReactNode {
  const { t } = useWords();
  const { name, terms } = props.stock;
  return (
    <Dialog title={t("trade.with", { name })} onClose={props.onClose}>
      <Handled character={undefined}>{terms && <Counter {...props} terms={terms} />}</Handled>
    </Dialog>
  );
}
