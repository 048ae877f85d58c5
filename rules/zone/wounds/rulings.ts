import { z } from "zod";
import { knownCharacter } from "@/rules/core/characters/access";
import { defineAction } from "@/rules/core/command";
import { phrase, type Phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema, lineSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { ruleOpenly } from "../characters/ruling";
import { characters, type Figure, severitySchema, type Wound } from "../characters/sheet";
import { inflict, rollInjuries, setCondition } from "./inflict";
import { severityName } from "./names";
import { CONDITIONS, MOST_HITS, type Severity } from "../characters/severity";

export function woundOn({ sheet }: Figure, woundId: string): Wound {
  return sheet.wounds.find(({ id }) => id === woundId) ?? refuse("no-such-wound", {}, "missing");
}

/** Null heals the wound. Someone dying is back on their feet once no mortal wound is left. */
export function regrade(
  tx: Transaction,
  character: Figure,
  wound: Wound,
  severity: Severity | null,
): Phrase {
  const { sheet } = tx.update(characters, character.id, (draft) => {
    draft.sheet.wounds = draft.sheet.wounds.flatMap((each) => {
      if (each.id !== wound.id) return each;
      return severity ? { ...each, severity } : [];
    });
  });
  const params = { name: character.name, was: severityName(tx.view, wound.severity) };
  const ruling = severity
    ? phrase("wound-changed", { ...params, now: severityName(tx.view, severity) })
    : phrase("wound-healed", params);
  ruleOpenly(tx, character, ruling);
  const mortal = sheet.wounds.some((each) => each.severity === "mortal");
  if (sheet.condition === "dying" && wound.severity === "mortal" && !mortal)
    setCondition(tx, character.id, "able");
  else if (sheet.condition !== "dead" && severity === "mortal")
    setCondition(tx, character.id, "dying");
  return ruling;
}

const rollInjury = defineAction({
  type: "injury.roll",
  who: "gm",
  input: {
    characterId: idSchema,
    dice: whole(1, MOST_HITS).default(1),
    note: lineSchema.default(""),
  },
  run(tx, { characterId, dice, note }) {
    const { name } = knownCharacter(tx, characters, characterId);
    rollInjuries(tx, characterId, dice, note);
    return phrase("wounded", { name });
  },
});

const addWound = defineAction({
  type: "wound.add",
  who: "gm",
  input: { characterId: idSchema, severity: severitySchema, note: lineSchema.default("") },
  run(tx, { characterId, severity, note }) {
    const { name } = knownCharacter(tx, characters, characterId);
    inflict(tx, characterId, [{ face: null, severity }], note);
    return phrase("wounded", { name });
  },
});

const setWound = defineAction({
  type: "wound.set",
  who: "gm",
  input: { characterId: idSchema, woundId: idSchema, severity: severitySchema.nullable() },
  run(tx, { characterId, woundId, severity }) {
    const character = knownCharacter(tx, characters, characterId);
    return regrade(tx, character, woundOn(character, woundId), severity);
  },
});

const ruleCondition = defineAction({
  type: "condition.set",
  who: "gm",
  input: { characterId: idSchema, condition: z.enum(CONDITIONS) },
  run(tx, { characterId, condition }) {
    const character = knownCharacter(tx, characters, characterId);
    const ruling = ruleOpenly(
      tx,
      character,
      phrase("condition-set", { name: character.name, condition }),
    );
    setCondition(tx, characterId, condition);
    return ruling;
  },
});

const rulePosture = defineAction({
  type: "posture.set",
  who: "gm",
  input: { characterId: idSchema, prone: z.boolean() },
  run(tx, { characterId, prone }) {
    const character = knownCharacter(tx, characters, characterId);
    tx.update(characters, characterId, ({ sheet }) => {
      sheet.prone = prone;
    });
    return ruleOpenly(
      tx,
      character,
      phrase("posture-set", { name: character.name, prone: String(prone) }),
    );
  },
});

export const WOUND_RULINGS = [rollInjury, addWound, setWound, ruleCondition, rulePosture] as const;
