import { z } from "zod";
import { knownCharacter, ownCharacter } from "@/rules/core/characters/access";
import { defineAction, defineCommand } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { getRow } from "@/rules/core/rule-tables/lookup";
import { fullRounds, weaponName } from "../arms/arms";
import { isPsychic } from "../characters/figures";
import { weaponSchema } from "../characters/gear";
import type { SizeTable } from "../arms/target-tables";
import { woundRowSchema } from "../wounds/condition";
import { conditionRuled, inflict, kill } from "../damage/inflict";
import { skillFault, unknownIds } from "./build";
import { logEdit } from "./edit-entry";
import { changeXp } from "../characters/ledger";
import {
  attributeSchema,
  characters,
  levelSchema,
  MOST_XP,
  type Sheet,
  sheetSchema,
} from "../characters/sheet";
import { withSkill } from "../characters/skills";
import { PLAIN_FIELDS } from "./plain-fields";

const { shape } = sheetSchema;

const editSchema = z.strictObject({
  attributes: z.partialRecord(attributeSchema, levelSchema).default({}),
  /** Each is set to its level; level 0 drops it. */
  skills: shape.skills.default([]),
  xpChange: whole(-MOST_XP, MOST_XP).default(0),
  /** Added, or replaced by id. */
  weapons: z.array(weaponSchema).max(30).default([]),
  weaponsRemoved: z.array(idSchema).max(30).default([]),
  woundsAdded: z
    .array(z.strictObject({ row: woundRowSchema, burn: z.boolean().default(false) }))
    .max(32)
    .default([]),
  woundsRemoved: z.array(idSchema).max(32).default([]),
  luck: shape.luck.optional(),
  confidence: shape.confidence.optional(),
  fatigue: shape.fatigue.unwrap().optional(),
  life: shape.life.unwrap().optional(),
  awareness: shape.awareness.unwrap().optional(),
  helpless: z.boolean().optional(),
  traits: shape.traits.optional(),
  ownTraits: shape.ownTraits.optional(),
  rituals: shape.rituals.unwrap().optional(),
  armour: shape.armour.unwrap().optional(),
  size: shape.size.unwrap().optional(),
});
export type SheetEdit = z.input<typeof editSchema>;
type Edit = z.output<typeof editSchema>;

function check(tx: Transaction, edit: Edit): void {
  const [fault] = edit.skills.flatMap(
    (skill) => (skill.level > 0 && skillFault(tx.view, skill)) || [],
  );
  if (fault) throw fault;
  const { traits = [], rituals = [], armour = null, weapons } = edit;
  const [unknown] = unknownIds(tx.view, { traits, rituals, armour, weapons });
  if (unknown !== undefined) refuse("no-such-row", { id: unknown }, "missing");
  if (edit.size) getRow<SizeTable>(tx.view, "sizes", edit.size);
  for (const weapon of weapons) {
    const most = fullRounds(tx.view, weapon);
    if (weapon.type !== "grenade" && weapon.rounds > most) {
      refuse("magazine-overfull", { weapon: weaponName(tx.view, weapon) ?? "", most });
    }
  }
}

/** A psychic's senses go with the last Confidence point, and come back with the first. */
function awarenessAfter(sheet: Sheet, { confidence = sheet.confidence }: Edit): Sheet["awareness"] {
  if (!isPsychic(sheet) || (confidence === 0) === (sheet.confidence === 0)) {
    return sheet.awareness;
  }
  if (confidence === 0) return "unconscious";
  return sheet.awareness === "unconscious" ? "awake" : sheet.awareness;
}

/** Points never outnumber a changed attribute, unless the edit itself says so. */
function withPoints(sheet: Sheet, edit: Edit): Edit {
  const { luck = Infinity, confidence } = edit.attributes;
  // One who is no psychic has spent nothing, so theirs rise with the attribute too.
  const unspent = isPsychic(sheet) ? sheet.confidence : Infinity;
  return {
    ...edit,
    luck: edit.luck ?? Math.min(luck, sheet.luck),
    confidence:
      edit.confidence ?? (confidence === undefined ? undefined : Math.min(confidence, unspent)),
  };
}

function apply(sheet: Sheet, given: Edit): void {
  const edit = withPoints(sheet, given);
  sheet.awareness = awarenessAfter(sheet, edit);
  Object.assign(sheet.attributes, edit.attributes);
  sheet.skills = edit.skills.reduce(withSkill, sheet.skills);
  for (const weapon of edit.weapons) {
    const place = sheet.weapons.findIndex(({ id }) => id === weapon.id);
    sheet.weapons[place < 0 ? sheet.weapons.length : place] = weapon;
  }
  sheet.weapons = sheet.weapons.filter(({ id }) => !edit.weaponsRemoved.includes(id));
  sheet.wounds = sheet.wounds.filter(({ id }) => !edit.woundsRemoved.includes(id));
  for (const field of PLAIN_FIELDS) {
    if (edit[field] !== undefined) Object.assign(sheet, { [field]: edit[field] });
  }
}

/** The GM's last word on a sheet. It may pass the level cap, and costs no xp. */
export const editSheet = defineAction({
  type: "sheet.update",
  who: "gm",
  input: { characterId: idSchema, edit: editSchema },
  run(tx, { characterId, edit }) {
    const before = knownCharacter(tx, characters, characterId);
    check(tx, edit);
    const dies = edit.life === "dead";
    tx.update(characters, characterId, ({ sheet }) =>
      apply(sheet, dies ? { ...edit, life: undefined } : edit),
    );
    if (edit.xpChange !== 0) changeXp(tx, characterId, edit.xpChange, phrase("xp-ruled"));
    for (const wound of edit.woundsAdded) inflict(tx, characterId, wound);
    if (dies) kill(tx, characterId);
    tx.emit(conditionRuled, { characterId });
    logEdit(tx, before, tx.get(characters, characterId));
    return phrase("sheet-edited", { name: before.name });
  },
});

/** Like a note, it is the player's own text, and survives undo. */
export const setBelongings = defineCommand({
  type: "belongings.set",
  who: "player",
  input: { characterId: idSchema, text: shape.belongings },
  run(tx, { characterId, text }) {
    ownCharacter(tx, characters, characterId);
    tx.update(characters, characterId, ({ sheet }) => void (sheet.belongings = text));
  },
});
