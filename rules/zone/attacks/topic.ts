import type { Reader } from "@/rules/core/records/reader";
import { refuse } from "@/rules/core/refusal";
import { defineTopic } from "@/rules/core/topic";
import { characters } from "../characters/sheet";
import { attack, overruleAttack } from "./attack";
import { briefs } from "./briefs";
import { attackCards } from "./card";
import { standingDefence, defencePrompt } from "./defence";
import { blastPrompt, throwGrenade } from "./grenade";
import { classTable, weaponTable } from "../characters/weapon-tables";

function verify(reader: Reader): void {
  const classes = reader.one(classTable).rows;
  const weapons = new Map(reader.one(weaponTable).rows.map((row) => [row.id, row]));
  for (const { name, least, most } of classes) {
    if (least > most) refuse("allowance-order", { name });
  }
  for (const weapon of weapons.values()) {
    const fires = classes.find(({ id }) => id === weapon.class)?.mode !== "strike";
    if (fires && weapon.magazine === null) refuse("magazine-needed", { weapon: weapon.name });
  }
  for (const { name, sheet } of reader.all(characters)) {
    if (!sheet.weapons.every(({ row }) => weapons.has(row))) refuse("weapon-in-use", { name });
  }
}

export const attacksTopic = defineTopic({
  commands: [attack, overruleAttack, throwGrenade],
  ruleTables: [weaponTable, classTable],
  entries: [attackCards],
  prompts: [defencePrompt, blastPrompt],
  briefs,
  standingOrders: [standingDefence],
  verify,
});
