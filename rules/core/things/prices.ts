import { sum } from "@/rules/dice/dice";
import { foldName } from "../house-rules/forms";
import type { Localized } from "../localized";
import type { Item } from "./item";
import type { Thing } from "./outfit";
import type { Terms } from "./stash";
import { titleOf } from "./text";

const FILLERS = new Set(["for", "the", "к", "для"]);
const ROUNDS = /^(ammo|ammunition|round|патроны?)$/;

/** Names with the same key are one ware: «Кедр» and Кедр, "AK-47 ammo" and "Rounds for the AK-47". */
export function wareKey(name: string): string {
  const words = foldName(name)
    .split(" ")
    .map((word) => word.replace(/[^\p{L}\p{N}]/gu, ""))
    .filter((word) => word !== "" && !FILLERS.has(word))
    .map((word) => (ROUNDS.test(word) ? "rounds" : word));
  return words.sort().join(" ") || foldName(name);
}

export function keysOf({ en, ru }: Localized): string[] {
  return [wareKey(en), wareKey(ru)];
}

/** A game's catalogue by the key of each name, in either language. */
export function gearByName(catalogue: readonly Item[]): Map<string, Item> {
  return new Map(catalogue.flatMap((item) => keysOf(titleOf(item)).map((key) => [key, item])));
}

export interface Tariff {
  /** What the trader asks for one piece. Null where the GM must name it. */
  asks(thing: Thing): number | null;
  /** What the trader pays for all its pieces. Null likewise. */
  pays(thing: Thing): number | null;
}

/** A trader's prices for one customer. Artefacts that the customer cannot name all cost the same. */
export function tariffOf(terms: Terms, customerId: string): Tariff {
  const listed = new Map(terms.prices.map(({ name, price }) => [wareKey(name), price]));
  function asks(thing: Thing): number | null {
    const { relic } = thing;
    if (relic && relic.knownTo !== "all" && !relic.knownTo.includes(customerId))
      return terms.unknownPrice;
    if (thing.broken) return null;
    const [price] = keysOf(relic?.nature ?? titleOf(thing)).flatMap((key) => listed.get(key) ?? []);
    return price ?? thing.price;
  }
  function pays(thing: Thing): number | null {
    const price = thing.declared ? null : asks(thing);
    return price === null ? null : Math.floor((price * thing.count * terms.rate) / 100);
  }
  return { asks, pays };
}

export interface Quote {
  /** What the customer gets; below zero, what they pay. */
  balance: number;
  /** Some things have no price, and count for nothing so far. */
  unpriced: boolean;
}

export function quoteOf(tariff: Tariff, bought: readonly Thing[], sold: readonly Thing[]): Quote {
  const costs = bought.map((thing) => {
    const price = tariff.asks(thing);
    return price === null ? null : -price * thing.count;
  });
  const amounts = [...costs, ...sold.map(tariff.pays)];
  return { balance: sum(amounts.map((amount) => amount ?? 0)), unpriced: amounts.includes(null) };
}
