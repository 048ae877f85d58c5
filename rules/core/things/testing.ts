import { scene as aquariusScene } from "@/rules/aquarius/testing/scene";
import type { Game } from "@/rules/testing/game";
import type { SeatedCharacter } from "@/rules/testing/seated-character";
import type { Sitter } from "@/rules/testing/sitter";
import { scene as zoneScene } from "@/rules/zone/testing/scene";
import type { Lot } from "./item";
import { moneyOf, stashesIn, stockOf, thingsOf } from "./lookup";
import type { Thing } from "./outfit";
import type { Stash } from "./stash";
import { goodsText } from "./text";

export const GAMES = ["aquarius", "zone"] as const;

type Name = "vera" | "gleb" | "asya" | "guard" | "sidor";

export interface Market extends Record<Name, SeatedCharacter> {
  game: Game;
  gm: Sitter;
  /** As the GM sees them, or else this seat. */
  things(holderId: string, seat?: Sitter): Thing[];
  /** Each as the log would name it. */
  names(holderId: string, seat?: Sitter): string[];
  lot(holderId: string, name: string, count?: number): Partial<Lot>;
  money(...holders: { id: string }[]): number[];
  stash(sort: Stash["sort"]): Stash | undefined;
  /** The GM sends a command about a character. */
  rule(type: string, who: { id: string }, input?: object): void;
  /** Sidor opens a shop with 10,000 in the till. Returns the id of his stock. */
  shop(wares: object[], terms?: object): string;
}

/** Three players, a guard with a pistol, and Sidor, who may be made a trader. */
export function market(ruleset: (typeof GAMES)[number], seed?: number): Market {
  const guard = { npc: true, weapons: ["pm"] };
  const cast = { vera: { weapons: ["knife"] }, gleb: {}, asya: {}, guard, sidor: { npc: true } };
  const made = (ruleset === "zone" ? zoneScene : aquariusScene)(cast, { seed });
  const { game, gm, sidor } = made;
  const { armoury } = game.ruleset;
  if (!armoury) throw new Error("This game has no things");
  const things: Market["things"] = (id, seat = gm) => thingsOf(seat.view.everywhere, armoury, id);
  const rule: Market["rule"] = (type, { id }, input) =>
    gm.send({ type, characterId: id, ...input });
  return {
    ...made,
    things,
    rule,
    names: (id, seat) => things(id, seat).map((thing) => goodsText(gm.view, [thing]).en),
    lot: (id, name, count) => ({
      thingId: things(id).find((thing) => thing.name === name)?.id,
      count,
    }),
    money: (...holders) => holders.map(({ id }) => moneyOf(gm.view.everywhere, id)),
    stash: (sort) => stashesIn(gm.view.everywhere, sort).at(-1),
    shop(wares, terms) {
      rule("trader.stock", sidor, { wares, money: 10_000 });
      rule("trader.set", sidor, terms);
      return stockOf(gm.view, sidor.id)?.id ?? "";
    },
  };
}
