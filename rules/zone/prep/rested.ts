import { viewFor } from "@/rules/core/projection/records";
import type { Reader } from "@/rules/core/records/reader";
import { preparedKits } from "@/rules/core/things/prepared";
import { ANY_GM } from "@/rules/core/viewer";
import { characters, type Sheet } from "../characters/sheet";
import { weaponTable } from "../characters/weapon-tables";
import { gearOf } from "../things/outfit";

function withFirstKit(reader: Reader, characterId: string): Sheet {
  const { sheet } = reader.get(characters, characterId);
  const kit = reader.find(preparedKits, characterId);
  if (!kit) return sheet;
  const { items, money, labels, worn } = kit;
  return { ...sheet, items, money, labels, ...gearOf(viewFor(reader, ANY_GM), sheet, worn) };
}

export function restedSheet(reader: Reader, characterId: string): Sheet {
  const sheet = withFirstKit(reader, characterId);
  const { rows } = reader.one(weaponTable);
  const weapons = sheet.weapons.map((weapon) => ({
    ...weapon,
    loaded: rows.find(({ id }) => id === weapon.row)?.magazine ?? weapon.loaded,
    broken: false,
  }));
  return { ...sheet, weapons, wounds: [], condition: "able", prone: false };
}
