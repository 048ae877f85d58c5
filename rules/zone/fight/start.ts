import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { LIMITS } from "@/rules/core/limits";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters, type Figure } from "../characters/sheet";
import { bonusOf, partsFor, targetFor } from "../checks/odds";
import { canAct, requireAlive } from "../characters/severity";
import { contests, ranked, rowFor } from "./contest";
import { currentFight, type Fight, fights, sideSchema } from "./fight";
import { rollPrey } from "./prey";
import { freshFighter, moveOn } from "./rounds";
import { otherSide, type Side, SIDES } from "./sides";
import { fightSettings } from "./tables";

export const MOST_FIGHTERS = 100;
export const fighterIdsSchema = z
  .array(idSchema)
  .min(1)
  .max(MOST_FIGHTERS / 2);

const setupSchema = z.object({
  name: z.string().trim().max(LIMITS.name).default(""),
  party: fighterIdsSchema,
  foes: fighterIdsSchema,
  /** One side lies in wait. With `spot`, the other rolls to notice it in time. */
  ambush: z.strictObject({ by: sideSchema, spot: z.boolean().default(true) }).optional(),
});
export type Setup = z.infer<typeof setupSchema>;

type Sides = Record<Side, Figure[]>;

export function recruit(tx: Transaction, ids: string[]): Figure[] {
  return [...new Set(ids)].map((id) => {
    const character = targetCharacter(tx, characters, id);
    requireAlive(character);
    return character;
  });
}

function able(members: Figure[]): Figure[] {
  return members.filter(({ sheet }) => canAct(sheet));
}

/** One success warns the whole side, and brings the ambushers out of hiding. */
function spots(tx: Transaction, watchers: Figure[], ambushers: Figure[]): boolean {
  const rows = able(watchers).map((watcher) => ({
    ...rowFor(tx, watcher, "spot"),
    target: targetFor(tx.view, watcher.sheet, "spot"),
  }));
  tx.log(contests, { test: "spot", rows });
  if (!rows.some(({ roll, target }) => roll.total >= target)) return false;
  for (const ambusher of ambushers) tx.put(characters, { ...ambusher, hidden: false });
  announce(tx, phrase("ambush-spotted"), { tone: "good" });
  return true;
}

function surprisedSide(tx: Transaction, sides: Sides, ambush: Setup["ambush"]): Side | null {
  if (!ambush) return null;
  const side = otherSide(ambush.by);
  if (ambush.spot && spots(tx, sides[side], sides[ambush.by])) return null;
  announce(tx, phrase("surprised", { side }), { tone: side === "party" ? "harm" : "good" });
  return side;
}

function quickest(tx: Transaction, members: Figure[]): Figure[] {
  const bonus = ({ sheet }: Figure): number => bonusOf(partsFor(tx.view, sheet, "initiative"));
  const candidates = able(members).length > 0 ? able(members) : members;
  return candidates.toSorted((a, b) => bonus(b) - bonus(a)).slice(0, 1);
}

function lineUp(
  tx: Transaction,
  sides: Sides,
  surprised: Side | null,
): Pick<Fight, "bySide" | "order" | "fighters"> {
  const bySide = tx.one(fightSettings).initiative === "side";
  const leaders = (side: Side): Figure[] => (bySide ? quickest(tx, sides[side]) : sides[side]);
  const rolled = SIDES.filter((side) => side !== surprised).flatMap((side) =>
    leaders(side).map((leader) => rowFor(tx, leader, "initiative", bySide ? side : null)),
  );
  const rows = ranked(tx, rolled);
  tx.log(contests, { test: "initiative", rows });

  const places = [
    ...rows.map(({ actor, roll }) => ({ leaderId: actor.id, initiative: roll.total })),
    ...(surprised ? leaders(surprised) : []).map(({ id }) => ({ leaderId: id, initiative: null })),
  ];
  const fighters: Fight["fighters"] = {};
  const order = places.map(({ leaderId, initiative }) => {
    const side: Side = sides.party.some(({ id }) => id === leaderId) ? "party" : "foes";
    const id = tx.newId();
    for (const member of sides[side]) {
      if (bySide || member.id === leaderId) fighters[member.id] = freshFighter(tx, id);
    }
    return { id, side, initiative };
  });
  return { bySide, order, fighters };
}

/** Rolls the ambush, the initiative and the prey, and opens the first round. */
function startFight(tx: Transaction, { name, party, foes, ambush }: Setup): void {
  if (currentFight(tx)) refuse("fight-running", {}, "conflict");
  const gathered = (): Sides => ({ party: recruit(tx, party), foes: recruit(tx, foes) });
  const twice = gathered().party.find(({ id }) => foes.includes(id));
  if (twice) refuse("both-sides", { name: twice.name });

  announce(tx, phrase("fight-begins"), { tone: "divider" });
  const surprised = surprisedSide(tx, gathered(), ambush);
  const lined = lineUp(tx, gathered(), surprised);
  tx.put(fights, {
    id: tx.newId(),
    sceneId: tx.sceneId,
    name,
    round: 1,
    turn: lined.order[0]?.id ?? "",
    prey: [],
    ...lined,
  });
  rollPrey(tx);
  announce(tx, phrase("round", { round: 1 }), { tone: "divider" });
  moveOn(tx);
}

export const start = defineAction({
  type: "fight.start",
  who: "gm",
  input: setupSchema.shape,
  run(tx, setup) {
    startFight(tx, setup);
    return phrase("fight-started");
  },
});
