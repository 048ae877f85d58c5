import { phrase } from "@/rules/core/phrase";
import { cancelPrompts } from "@/rules/core/prompts/ask";
import { refuse } from "@/rules/core/refusal";
import type { Table } from "@/rules/core/table";
import { setGround } from "../attacks/field";
import { characters } from "../characters/sheet";
import { endFight, startFight } from "../rounds/muster";
import { CHASE_ID, METRES_ON_FOOT } from "./figures";
import { alongside, chaseIn, occupantsOf, onTheTail } from "./lane";
import { type Chase, chases } from "./record";

function dropPrompts(table: Table): void {
  cancelPrompts(table, ({ kind }) => kind.startsWith("chase-"));
}

/** The lane stays on every screen, as it ended, until the GM clears it or a fight begins. */
export function finishChase(table: Table, outcome: NonNullable<Chase["outcome"]>): void {
  table.update(chases, CHASE_ID, (chase) => void (chase.outcome = outcome));
  dropPrompts(table);
  endFight(table, phrase("chase-over", { outcome }));
}

export function clearChase(table: Table): void {
  if (!table.find(chases, CHASE_ID)) return;
  table.remove(chases, CHASE_ID);
  dropPrompts(table);
}

/** Those aboard the quarry and the vehicles beside it (or else the nearest) get out and fight. */
export function fightItOut(table: Table): void {
  const chase = chaseIn(table.view) ?? refuse("no-chase", {}, "conflict");
  if (chase.outcome === "escaped") refuse("quarry-gone", {}, "conflict");
  const beside = alongside(chase, chase.quarry);
  const hunters = beside.length > 0 ? beside : onTheTail(chase).slice(0, 1);
  const entrants = [chase.quarry, ...hunters]
    .flatMap(occupantsOf)
    .filter((id) => table.get(characters, id).sheet.life !== "dead")
    .map((characterId) => ({ characterId }));
  if (entrants.length === 0) refuse("nobody-to-fight", {}, "conflict");
  if (chase.outcome === null) finishChase(table, "caught");
  clearChase(table);
  startFight(table, entrants);
  setGround(table, { metres: Math.max(METRES_ON_FOOT, hunters[0]?.gap ?? 0) });
}
