import { learn } from "@/rules/core/knowledge/learning";
import { findRow } from "@/rules/core/rule-tables/lookup";
import type { Gear, Item } from "@/rules/core/things/item";
import type { Armoury } from "@/rules/core/things/outfit";
import type { Transaction } from "@/rules/core/transaction";
import { MOST } from "../characters/bounds";
import { characters, type Sheet } from "../characters/sheet";
import type { WeaponTable } from "../characters/weapon-tables";
import { moveOn } from "../fight/rounds";
import { endTurnIfSpent, takeSpecialAction } from "../fight/tokens";
import { finds } from "../finds/find";
import { natureOf, releaseKnowledge } from "../finds/known";
import { createFind, listed } from "../finds/placing";
import { artefactTable } from "../finds/tables";
import { GRENADES, outfit, roundsItem, spareId } from "./outfit";

type Placed = ReturnType<Armoury["equip"]>;

function change(tx: Transaction, characterId: string, edit: (sheet: Sheet) => void): void {
  tx.update(characters, characterId, ({ sheet }) => edit(sheet));
}

function strip(tx: Transaction, characterId: string, { id, count, gear }: Item): Item[] {
  const gone = tx.get(characters, characterId).sheet.weapons.find((weapon) => weapon.id === id);
  change(tx, characterId, (sheet) => {
    if (gear?.sort === "grenade") sheet.grenades -= count;
    for (const weapon of sheet.weapons) if (spareId(weapon.id) === id) weapon.spare -= count;
    sheet.weapons = sheet.weapons.filter((weapon) => weapon.id !== id);
    if (sheet.drawn === id) sheet.drawn = null;
  });
  const row = gone && findRow<WeaponTable>(tx.view, "weapons", gone.row);
  return gone && row && gone.spare > 0 ? [roundsItem("spare", row, gone.spare)] : [];
}

/** It goes straight into empty hands. */
function takeWeapon(tx: Transaction, characterId: string, gear: Gear, broken: boolean): Placed {
  const { row, magazine } = gear;
  const { weapons } = tx.get(characters, characterId).sheet;
  if (weapons.length >= MOST.weapons || !findRow(tx.view, "weapons", row)) return null;
  const id = tx.newId();
  change(tx, characterId, (sheet) => {
    sheet.weapons.push({ id, row, loaded: magazine?.loaded ?? 0, spare: 0, broken });
    if (!broken) sheet.drawn ??= id;
  });
  return { id, count: 1 };
}

function takeRounds(tx: Transaction, characterId: string, row: string, most: number): Placed {
  const { weapons } = tx.get(characters, characterId).sheet;
  const gun = weapons.findLast((weapon) => weapon.row === row && weapon.spare < MOST.rounds);
  if (!gun) return null;
  const count = Math.min(most, MOST.rounds - gun.spare);
  change(tx, characterId, (sheet) => {
    for (const weapon of sheet.weapons) if (weapon.id === gun.id) weapon.spare += count;
  });
  return { id: spareId(gun.id), count };
}

function takeGrenades(tx: Transaction, characterId: string, most: number): Placed {
  const count = Math.min(most, MOST.grenades - tx.get(characters, characterId).sheet.grenades);
  change(tx, characterId, (sheet) => void (sheet.grenades += count));
  return count > 0 ? { id: GRENADES, count } : null;
}

/** One that is sold or given under its true name needs no identifying. An NPC keeps it out of sight. */
function takeArtefact(tx: Transaction, characterId: string, row: string): Placed {
  if (!tx.one(artefactTable).rows.some(({ id }) => id === row)) return null;
  const { npc, seatId } = tx.get(characters, characterId);
  const place = { holderId: characterId, hidden: npc && seatId === null };
  const find = createFind(tx, listed(tx, row, "artefact"), place);
  tx.put(finds, { ...find, pocketedBy: characterId });
  learn(tx, characterId, natureOf(find));
  return { id: find.id, count: 1 };
}

function equip(tx: Transaction, characterId: string, { gear, count, broken }: Item): Placed {
  if (gear?.sort === "weapon") return takeWeapon(tx, characterId, gear, broken);
  if (!gear || broken) return null;
  if (gear.sort === "rounds") return takeRounds(tx, characterId, gear.row, count);
  if (gear.sort === "artefact") return takeArtefact(tx, characterId, gear.row);
  return takeGrenades(tx, characterId, count);
}

export const armoury: Armoury = {
  ...outfit,
  strip,
  equip,
  changeRelic(tx, id, to) {
    tx.put(finds, { ...tx.get(finds, id), sceneId: tx.sceneId, ...to });
    if ("hidden" in to) releaseKnowledge(tx, id);
  },
  handle(tx, { characterId, moment }, deed) {
    takeSpecialAction(tx, characterId, moment);
    deed();
    endTurnIfSpent(tx, characterId);
    moveOn(tx);
  },
};
