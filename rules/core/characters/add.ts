import { z } from "zod";
import { defineAction } from "../command";
import { defineEvent } from "../events";
import { phrase } from "../phrase";
import { refuse } from "../refusal";
import { idSchema, localeSchema, nameSchema, whole } from "../schemas";
import type { Transaction } from "../transaction";
import { knownCharacter } from "./access";
import { type Character, characters, stanceSchema } from "./character";
import { createCharacter, numberedNames } from "./create";

/** Either `templateId` or `copyOf`, a character's id. */
export const additionSchema = z.object({
  templateId: idSchema.optional(),
  copyOf: idSchema.optional(),
  name: nameSchema.optional(),
  stance: stanceSchema.optional(),
  count: whole(1, 50).default(1),
  hidden: z.boolean().default(false),
  library: z.boolean().default(false),
  locale: localeSchema.default("en"),
});
export type Addition = z.infer<typeof additionSchema>;

type Original = Pick<Character, "name" | "npc" | "stance" | "sheet" | "portrait" | "template">;

function originalOf(tx: Transaction, { templateId, copyOf, locale }: Addition): Original {
  if (copyOf !== undefined) {
    const { name, npc, stance, sheet, portrait, template } = knownCharacter(tx, characters, copyOf);
    return { name: name.replace(/ \d+$/, ""), npc, stance, sheet, portrait, template };
  }
  const template = tx.ruleset.templates(tx).find(({ id }) => id === templateId);
  if (!template) refuse("no-such-template", {}, "missing");
  const sheet = template.sheet(tx, locale);
  const name = template.name[locale];
  const stance = template.npc ? "hostile" : "friendly";
  return { name, npc: template.npc, stance, sheet, portrait: null, template: template.id };
}

/** Sent for each character that the GM adds. `fromPlay` is a copy of one who is in play. */
export const characterAdded = defineEvent<{ characterId: string; fromPlay: boolean }>(
  "character-added",
);

export function addCharacters(tx: Transaction, addition: Addition): Character[] {
  const original = originalOf(tx, addition);
  const { name = original.name, stance = original.stance, count, hidden, library } = addition;
  const added = library
    ? [createCharacter(tx, { ...original, name, stance, status: "library" })]
    : numberedNames(tx, name, count).map((numbered) =>
        createCharacter(tx, { ...original, name: numbered, stance, hidden }),
      );
  const fromPlay = tx.find(characters, addition.copyOf ?? "")?.status === "active";
  for (const { id } of added) tx.emit(characterAdded, { characterId: id, fromPlay });
  return added.map(({ id }) => tx.get(characters, id));
}

export const addCharacter = defineAction({
  type: "character.add",
  who: "gm",
  input: additionSchema.shape,
  run(tx, addition) {
    const added = addCharacters(tx, addition);
    return phrase("characters-added", { name: added[0]?.name ?? "", count: added.length });
  },
});
