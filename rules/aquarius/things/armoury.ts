import type { Item } from "@/rules/core/things/item";
import type { Armoury } from "@/rules/core/things/outfit";
import type { Transaction } from "@/rules/core/transaction";
import { MOST_ROUNDS, MOST_WEAPONS } from "../characters/gear";
import { characters, type Sheet } from "../characters/sheet";
import { readyCharacter, requireAction, spendAction } from "../rounds/actions";
import { requireNone } from "../rounds/obstacle";
import { reachObstacle } from "../rounds/reach";
import { endTurnIfSpent } from "../rounds/turns";
import { ARMOUR, isArmour, outfit, weaponTypeOf } from "./outfit";

const REACH_METRES = 2;

function change(tx: Transaction, characterId: string, edit: (sheet: Sheet) => void): void {
  tx.update(characters, characterId, ({ sheet }) => edit(sheet));
}

function strip(tx: Transaction, characterId: string, { id, count, gear }: Item): Item[] {
  change(tx, characterId, (sheet) => {
    if (gear?.sort === ARMOUR) {
      sheet.armour = null;
      return;
    }
    sheet.weapons = sheet.weapons.flatMap((weapon) => {
      if (weapon.id !== id) return weapon;
      const left = weapon.type === "grenade" ? weapon.rounds - count : 0;
      return left > 0 ? { ...weapon, rounds: left } : [];
    });
    if (!sheet.weapons.some((weapon) => weapon.id === sheet.inHand)) sheet.inHand = null;
  });
  return [];
}

function equip(tx: Transaction, characterId: string, item: Item): ReturnType<Armoury["equip"]> {
  if (!item.gear || item.broken) return null;
  const { row, magazine } = item.gear;
  const { weapons, armour } = tx.get(characters, characterId).sheet;
  if (isArmour(tx.view, item) && armour === null) {
    change(tx, characterId, (sheet) => void (sheet.armour = row));
    return { id: ARMOUR, count: 1 };
  }
  const type = weaponTypeOf(tx.view, item);
  if (!type) return null;
  const pouch = weapons.find(
    (each) => type === "grenade" && each.type === type && each.row === row,
  );
  const held = pouch?.rounds ?? 0;
  const count = type === "grenade" ? Math.min(item.count, MOST_ROUNDS - held) : 1;
  if (count === 0 || (!pouch && weapons.length >= MOST_WEAPONS)) return null;
  const rounds = type === "grenade" ? held + count : (magazine?.loaded ?? 0);
  const weapon = { id: pouch?.id ?? tx.newId(), type, row, rounds };
  change(tx, characterId, (sheet) => {
    sheet.weapons[pouch ? weapons.indexOf(pouch) : weapons.length] = weapon;
  });
  return { id: weapon.id, count };
}

export const armoury: Armoury = {
  ...outfit,
  strip,
  equip,
  rivalOf: ({ gear }) => (gear?.sort === ARMOUR ? ARMOUR : null),
  handle(tx, { characterId, otherId, actions, moment }, deed) {
    readyCharacter(tx, characterId);
    requireAction(tx, characterId, { actions, moment });
    if (otherId)
      requireNone(reachObstacle(tx.seenBy(tx.sender), characterId, otherId, REACH_METRES));
    spendAction(tx, characterId, { actions, moment });
    deed();
    endTurnIfSpent(tx, characterId);
  },
};
