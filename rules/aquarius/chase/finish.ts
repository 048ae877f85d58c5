import { canSee } from "@/rules/core/characters/character";
import { mapOnTable } from "@/rules/core/map/distance";
import { tokenId } from "@/rules/core/map/geometry";
import { tokens } from "@/rules/core/map/records";
import { phrase } from "@/rules/core/phrase";
import { cancelPrompts } from "@/rules/core/prompts/ask";
import { refuse } from "@/rules/core/refusal";
import { remember } from "@/rules/core/story/moment";
import type { Transaction } from "@/rules/core/transaction";
import { NOBODY } from "@/rules/core/viewer";
import { setGround } from "../positions/placing";
import { characters } from "../characters/sheet";
import { fight, fightEnding } from "../rounds/fight";
import { endFight, startFight } from "../rounds/muster";
import { chaseId, METRES_ON_FOOT } from "../vehicles/figures";
import { alongside, chaseIn, occupantsOf, onTheTail } from "../vehicles/lane";
import { type Chase, chases } from "../vehicles/record";

function dropPrompts(tx: Transaction): void {
  cancelPrompts(tx, ({ kind }) => kind.startsWith("chase-"));
}

function rememberChase(tx: Transaction, outcome: string): void {
  const quarry = chaseIn(tx.view)?.quarry;
  const aboard = (quarry ? occupantsOf(quarry) : [])
    .map((id) => tx.get(characters, id))
    .flatMap((each) => (canSee(NOBODY, each) ? each.name : []));
  remember(tx, phrase("told-chase", { outcome, names: aboard.join(", "), count: aboard.length }));
}

/** The lane stays on every screen, as it ended, until the GM clears it or a fight begins. */
export function finishChase(tx: Transaction, outcome: NonNullable<Chase["outcome"]>): void {
  // A live grenade must find everyone still aboard.
  tx.emit(fightEnding, { round: tx.one(fight).round });
  tx.update(chases, chaseId(tx), (chase) => void (chase.outcome = outcome));
  dropPrompts(tx);
  rememberChase(tx, outcome);
  endFight(tx, phrase("chase-over", { outcome }));
}

export function clearChase(tx: Transaction): void {
  if (!tx.find(chases, chaseId(tx))) return;
  tx.remove(chases, chaseId(tx));
  dropPrompts(tx);
}

/** The map is of the place that they drove off from, unless the GM has stood them all on it. */
function leaveMap(tx: Transaction, characterIds: string[]): void {
  const map = mapOnTable(tx.view);
  const placed = characterIds.flatMap((id) => (map && tx.find(tokens, tokenId(map.id, id))) ?? []);
  if (placed.length < characterIds.length) for (const { id } of placed) tx.remove(tokens, id);
}

/** Those aboard the quarry and the vehicles beside it (or else the nearest) get out and fight. */
export function fightItOut(tx: Transaction): void {
  const chase = chaseIn(tx.view) ?? refuse("no-chase", {}, "conflict");
  if (chase.outcome === "escaped") refuse("quarry-gone", {}, "conflict");
  const beside = alongside(chase, chase.quarry);
  const hunters = beside.length > 0 ? beside : onTheTail(chase).slice(0, 1);
  const entrants = [chase.quarry, ...hunters]
    .flatMap(occupantsOf)
    .filter((id) => tx.get(characters, id).sheet.life !== "dead")
    .map((characterId) => ({ characterId }));
  if (entrants.length === 0) refuse("nobody-to-fight", {}, "conflict");
  if (chase.outcome === null) finishChase(tx, "caught");
  clearChase(tx);
  leaveMap(
    tx,
    entrants.map(({ characterId }) => characterId),
  );
  startFight(tx, entrants);
  setGround(tx, { metres: Math.max(METRES_ON_FOOT, hunters[0]?.gap ?? 0) });
}
