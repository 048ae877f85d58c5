import { z } from "zod";
import { actorOf, actorSchema, audienceFor, seenActor } from "@/rules/core/characters/actor";
import { defineEntry } from "@/rules/core/entries/kind";
import { cancelPrompts } from "@/rules/core/prompts/ask";
import { localizedSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { rollMany } from "@/rules/dice/dice";
import { conditionChanged } from "../characters/events";
import { characters, severitySchema } from "../characters/sheet";
import { checkPrompt } from "../checks/request";
import { severityName, severityOn } from "./names";
import { type Condition, INJURY_DIE, type Severity } from "../characters/severity";

export const injuryCards = defineEntry({
  kind: "injury",
  schema: z.object({
    actor: actorSchema,
    /** A wound with no face is the GM's ruling. */
    wounds: z.array(
      z.object({ face: z.number().nullable(), severity: severitySchema, name: localizedSchema }),
    ),
    note: z.string(),
    dying: z.boolean(),
  }),
  view: ({ actor, wounds, note, dying }, viewer) => ({
    actor: seenActor(actor, viewer),
    wounds,
    note,
    dying,
  }),
  thrown: ({ actor, wounds }) => [
    {
      seatId: actor?.seatId ?? null,
      sides: INJURY_DIE,
      faces: wounds.flatMap(({ face }) => face ?? []),
    },
  ],
});
export type InjuryCards = typeof injuryCards;

const stunSchema = z.object({ test: z.literal("stun") });

export function setCondition(tx: Transaction, characterId: string, condition: Condition): void {
  tx.update(characters, characterId, ({ sheet }) => {
    sheet.condition = condition;
  });
  cancelPrompts(tx, (open) => {
    if (open.kind !== checkPrompt.kind || open.characterId !== characterId) return false;
    // Whoever is already down has no feet to stay on.
    return (
      condition === "dead" || (condition !== "able" && stunSchema.safeParse(open.data).success)
    );
  });
  tx.emit(conditionChanged, { characterId });
}

interface Harm {
  face: number | null;
  severity: Severity;
}

export function inflict(tx: Transaction, characterId: string, harms: Harm[], note = ""): void {
  const character = tx.update(characters, characterId, ({ sheet }) => {
    sheet.wounds.push(...harms.map(({ severity }) => ({ id: tx.newId(), severity, note })));
  });
  const dying =
    character.sheet.condition !== "dead" && harms.some(({ severity }) => severity === "mortal");
  const wounds = harms.map((harm) => ({ ...harm, name: severityName(tx.view, harm.severity) }));
  if (character.status === "active") {
    tx.log(injuryCards, { actor: actorOf(character), wounds, note, dying }, audienceFor(character));
  }
  if (dying) setCondition(tx, characterId, "dying");
}

export function rollInjuries(tx: Transaction, characterId: string, dice: number, note = ""): void {
  const faces = rollMany(tx.dice, dice, INJURY_DIE);
  inflict(
    tx,
    characterId,
    faces.map((face) => ({ face, severity: severityOn(tx.view, face) })),
    note,
  );
}
