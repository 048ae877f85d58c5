import { copyJson } from "@/rules/core/json";
import { viewFor } from "@/rules/core/projection/records";
import type { Reader } from "@/rules/core/records/reader";
import { preparedKits } from "@/rules/core/things/prepared";
import { ANY_GM } from "@/rules/core/viewer";
import { fullRounds } from "../arms/arms";
import { makeWhole } from "../characters/blank";
import { characters, type Sheet } from "../characters/sheet";
import { gearOf } from "../things/outfit";

export function restedSheet(reader: Reader, characterId: string): Sheet {
  const sheet = copyJson(reader.get(characters, characterId).sheet);
  const view = viewFor(reader, ANY_GM);
  const kit = reader.find(preparedKits, characterId);
  if (kit) {
    const { items, money, labels, worn } = kit;
    Object.assign(sheet, { items, money, labels }, gearOf(view, sheet, worn));
  }
  makeWhole(sheet);
  for (const weapon of sheet.weapons) {
    weapon.rounds = Math.max(weapon.rounds, fullRounds(view, weapon));
  }
  return sheet;
}
