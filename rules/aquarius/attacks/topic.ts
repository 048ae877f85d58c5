import { characterLeaving, stanceChanging } from "@/rules/core/characters/create";
import { on } from "@/rules/core/events";
import { tokenMoved } from "@/rules/core/map/pieces";
import { viewFor } from "@/rules/core/projection/records";
import type { Reader } from "@/rules/core/records/reader";
import { refuse } from "@/rules/core/refusal";
import { characterDeparting, sceneStopping } from "@/rules/core/scenes/events";
import { defineTopic } from "@/rules/core/topic";
import { ANY_GM } from "@/rules/core/viewer";
import { characters } from "../characters/sheet";
import { fightEnded } from "../rounds/fight";
import { weaponName } from "../arms/arms";
import { ammunitionSettings } from "../arms/settings";
import { fighterIn } from "../rounds/order";
import { ATTACK_COMMANDS } from "./attack-commands";
import { briefs } from "./briefs";
import { attackLands, defencePrompt } from "./exchange";
import { field } from "../positions/field";
import { clearField, dropCorrections, forgetFighter, holdPlace } from "../positions/placing";
import { placeFighter, setScene } from "./field-commands";
import { aimTable, coverTable, sizeTable, stillTargetTable } from "../arms/target-tables";
import { armourTable, firearmTable, grenadeTable, meleeTable } from "../arms/weapon-tables";
import { foesDefence, orderFoes, standingDefence } from "./standing-defence";

function verify(reader: Reader): void {
  const view = viewFor(reader, ANY_GM);
  const lacks = (rows: { id: string }[], id: string | null): boolean =>
    id !== null && !rows.some((row) => row.id === id);
  for (const { name, sheet } of reader.all(characters)) {
    if (sheet.weapons.some((weapon) => !weaponName(view, weapon)))
      refuse("weapon-in-use", { name });
    if (lacks(reader.one(armourTable).rows, sheet.armour)) refuse("armour-in-use", { name });
    if (lacks(reader.one(sizeTable).rows, sheet.size)) refuse("size-in-use", { name });
  }
  for (const { name, burst } of reader.one(firearmTable).rows) {
    const [fired = 0, landed = 0] = burst ?? [];
    if (landed > fired) refuse("burst-lands-too-many", { weapon: name });
  }
}

export const attacksTopic = defineTopic({
  commands: [...ATTACK_COMMANDS, setScene, placeFighter, orderFoes],
  records: [field, foesDefence],
  ruleTables: [
    firearmTable,
    meleeTable,
    grenadeTable,
    armourTable,
    coverTable,
    stillTargetTable,
    sizeTable,
    aimTable,
  ],
  settings: [ammunitionSettings],
  prompts: [defencePrompt],
  briefs,
  sequels: [attackLands],
  standingOrders: [standingDefence],
  listeners: [
    on(characterDeparting, (tx, { characterId }) => forgetFighter(tx, characterId)),
    on(sceneStopping, (tx) => tx.set(field, field.initial)),

    on(characterLeaving, (tx, { characterId }) => forgetFighter(tx, characterId)),
    on(stanceChanging, (tx, { characterId }) => {
      if (fighterIn(tx.view, characterId)) holdPlace(tx, characterId);
    }),
    on(tokenMoved, (tx, { characterId }) => dropCorrections(tx, characterId)),
    on(fightEnded, clearField),
  ],
  verify,
});
