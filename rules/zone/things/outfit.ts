import { both } from "@/rules/core/localized";
import { findRow, rowsOf, settingsOf } from "@/rules/core/rule-tables/lookup";
import type { RowOf } from "@/rules/core/rule-tables/rule-table";
import type { Item } from "@/rules/core/things/item";
import type { Outfit, Thing } from "@/rules/core/things/outfit";
import { gearItem } from "@/rules/core/things/pockets";
import { roundsName } from "@/rules/core/things/text";
import type { View } from "@/rules/core/view";
import { figureIn } from "../characters/cast";
import type { Sheet, Weapon } from "../characters/sheet";
import type { CharacterSettings } from "../characters/tables";
import type { WeaponTable } from "../characters/weapon-tables";
import { fighterIn } from "../fight/lookup";
import type { FindView } from "../finds/find";
import { findsIn } from "../finds/lookup";
import type { ArtefactTable } from "../finds/tables";

type Row = RowOf<WeaponTable>;

export const GRENADES = "grenades";

export function spareId(weaponId: string): string {
  return `${weaponId}:spare`;
}

export function roundsItem(id: string, { id: row, name }: Row, count: number): Item {
  return gearItem(id, { sort: "rounds", row, name: roundsName(name) }, { count });
}

function isBodyPart(row: Row | undefined): boolean {
  return row?.class === "hands" || row?.id === "tusks";
}

/** The weapon, then its spare rounds. Fangs, claws and tusks do not come off. */
function weaponItems(
  row: Row | undefined,
  { id, loaded, spare, broken }: Omit<Weapon, "row">,
): Item[] {
  if (!row || isBodyPart(row)) return [];
  const magazine = row.magazine === null ? null : { loaded, of: row.magazine };
  const gear = { sort: "weapon", row: row.id, name: row.name, magazine };
  const rounds = spare > 0 ? [roundsItem(spareId(id), row, spare)] : [];
  return [gearItem(id, gear, { grams: row.grams, broken }), ...rounds];
}

function grenadeItem(view: View, count: number): Item {
  const grams = settingsOf<CharacterSettings>(view, "characters").grenadeGrams;
  const gear = { sort: "grenade", row: "grenade", name: both("Grenade", "Граната") };
  return gearItem(GRENADES, gear, { count, grams });
}

/** It goes by its looks, whoever knows what it is. */
function relicOf({ id, looks, grams, label, hidden, nature, shared, studies }: FindView): Thing {
  const knowers = Object.keys(studies).filter((each) => studies[each] === "known");
  return {
    ...gearItem(id, { sort: "find", row: "find", name: looks }, { grams, ...label }),
    relic: { hidden, nature: nature?.name ?? null, knownTo: shared ? "all" : knowers },
  };
}

/** The reverse of `worn`: the gear of a sheet that wears just these. */
export function gearOf(
  view: View,
  sheet: Sheet,
  worn: readonly Item[],
): Pick<Sheet, "weapons" | "drawn" | "grenades"> {
  const rowOf = (id: string): Row | undefined => findRow<WeaponTable>(view, "weapons", id);
  const countOf = (id: string): number => worn.find((item) => item.id === id)?.count ?? 0;
  const carried = worn.flatMap(({ id, gear, broken }): Weapon[] => {
    if (gear?.sort !== "weapon" || !rowOf(gear.row)) return [];
    const loaded = gear.magazine?.loaded ?? 0;
    return [{ id, row: gear.row, loaded, spare: countOf(spareId(id)), broken }];
  });
  const weapons = [...carried, ...sheet.weapons.filter(({ row }) => isBodyPart(rowOf(row)))];
  return { weapons, drawn: weapons[0]?.id ?? null, grenades: countOf(GRENADES) };
}

export const outfit: Outfit = {
  worn(view, characterId) {
    const sheet = figureIn(view, characterId)?.sheet;
    if (!sheet) return [];
    const weapons = sheet.weapons.flatMap((weapon) =>
      weaponItems(findRow<WeaponTable>(view, "weapons", weapon.row), weapon),
    );
    return sheet.grenades > 0 ? [...weapons, grenadeItem(view, sheet.grenades)] : weapons;
  },
  relics: (view, holderId) =>
    findsIn(view)
      .filter((find) => find.type === "artefact" && find.holderId === holderId)
      .map(relicOf),
  catalogue(view) {
    const artefacts = view.maybe<ArtefactTable>("table.artefacts")?.rows ?? [];
    return [
      ...rowsOf<WeaponTable>(view, "weapons").flatMap((row) => {
        const loaded = row.magazine ?? 0;
        return weaponItems(row, { id: "new", loaded, spare: Math.min(1, loaded), broken: false });
      }),
      grenadeItem(view, 1),
      ...artefacts.map(({ id: row, name, grams }) =>
        gearItem("new", { sort: "artefact", row, name }, { grams }),
      ),
    ];
  },
  isWearable(view, characterId, { gear }) {
    const weapons = figureIn(view, characterId)?.sheet?.weapons ?? [];
    return gear?.sort === "rounds" ? weapons.some(({ row }) => row === gear.row) : gear !== null;
  },
  isFighting: (view, characterId) => fighterIn(view, characterId) !== undefined,
};
