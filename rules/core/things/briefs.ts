import { defineBrief } from "../prompts/brief";
import { moneyOf } from "./lookup";
import { balanceText, offerFacts } from "./offer-text";
import type { CounterOffer, TradePrompt } from "./trade";

export const briefs = [
  defineBrief<TradePrompt>("trade", (offer, { view, words, name, characterId }) => {
    const { trader, balance, unpriced, traderId } = offer;
    const payable = moneyOf(view, balance < 0 ? characterId : traderId) >= Math.abs(balance);
    const agree = { label: words.t("trade.agree"), answer: { balance } };
    return {
      title: words.t("trade.between", { name, trader }),
      facts: [
        ...offerFacts(offer, words),
        unpriced ? words.t("trade.nameThePrice") : balanceText(view, words, name, balance),
      ],
      answers: [
        ...(payable && !unpriced ? [agree] : []),
        { label: words.t("trade.decline"), answer: "decline" },
      ],
    };
  }),
  defineBrief<CounterOffer>("counter-offer", (offer, { view, words, name }) => ({
    title: words.t("trade.counter", { trader: offer.trader }),
    facts: [...offerFacts(offer, words), balanceText(view, words, name, offer.balance)],
    answers: [
      { label: words.t("trade.agree"), answer: "agree" },
      { label: words.t("trade.decline"), answer: "decline" },
    ],
  })),
];
