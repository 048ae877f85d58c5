import { z } from "zod";
import { defineAction } from "../command";
import { defineEvent } from "../events";
import { storedMap } from "../map/shelves";
import { phrase } from "../phrase";
import { refuse } from "../refusal";
import { idSchema, localeSchema, nameSchema, whole } from "../schemas";
import type { Transaction } from "../transaction";
import { knownCharacter } from "./access";
import { type Character, characters, stanceSchema } from "./character";
import { createCharacter, numberedNames, stemOf } from "./create";
import { moveCharacters } from "../scenes/moving";

/** From `templateId`, or `copyOf` a character's id. A `name` with neither makes a neutral NPC. */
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

type Original = Pick<
  Character,
  "name" | "npc" | "stance" | "sheet" | "portrait" | "template" | "libraryId"
>;

export function originalOf(
  tx: Transaction,
  { templateId, copyOf, name, locale }: Pick<Addition, "templateId" | "copyOf" | "name" | "locale">,
): Original {
  if (copyOf !== undefined) {
    const source = tx.acrossScenes(() => knownCharacter(tx, characters, copyOf));
    const { npc, stance, sheet, portrait, template } = source;
    const libraryId = source.status === "library" ? source.id : source.libraryId;
    const stem = source.status === "library" ? source.name : stemOf(source.name);
    return { name: stem, npc, stance, sheet, portrait, template, libraryId };
  }
  const fresh = { portrait: null, template: templateId ?? null, libraryId: null };
  if (templateId === undefined && name !== undefined) {
    const sheet = tx.ruleset.plainSheet(tx, locale);
    return { ...fresh, name, npc: true, stance: "neutral", sheet };
  }
  const template = tx.ruleset.templates(tx).find(({ id }) => id === templateId);
  if (!template) refuse("no-such-template", {}, "missing");
  return {
    ...fresh,
    name: template.name[locale],
    npc: template.npc,
    stance: template.npc ? "hostile" : "friendly",
    sheet: template.sheet(tx, locale),
  };
}

/** Sent for each character that the GM adds. `fromPlay` is a copy of one who is in play. */
export const characterAdded = defineEvent<{
  characterId: string;
  fromPlay: boolean;
  copyOf: string | undefined;
}>("character-added");

/** Asking again for somebody who left with a closed scene brings them back, and makes no twin. */
function returning(tx: Transaction, addition: Addition): Character | undefined {
  const { copyOf, name, count, library } = addition;
  if (copyOf === undefined || name !== undefined || count > 1 || library) return undefined;
  const offstage = tx.everywhere.all(characters).filter((each) => each.offstage);
  return (
    offstage.find(({ id }) => id === copyOf) ??
    offstage.find(({ libraryId, stance }) => libraryId === copyOf && stance !== "hostile")
  );
}

export function addCharacters(tx: Transaction, addition: Addition): Character[] {
  const back = returning(tx, addition);
  if (back) {
    const { hidden, stance = back.stance } = addition;
    const known = back.sighting === "seen" ? back.sighting : undefined;
    const unseen = back.hidden && !hidden && !known && storedMap(tx)?.fog === true;
    tx.put(characters, {
      ...back,
      stance,
      hidden: hidden || unseen,
      sighting: unseen ? "unseen" : known,
    });
    moveCharacters(tx, [back.id], tx.sceneId);
    return [tx.get(characters, back.id)];
  }
  const original = originalOf(tx, addition);
  const {
    name = original.name,
    stance = original.stance,
    count,
    hidden,
    library,
    copyOf,
  } = addition;
  const added = library
    ? [createCharacter(tx, { ...original, name, stance, libraryId: null, status: "library" })]
    : numberedNames(tx, name, count).map((numbered) =>
        createCharacter(tx, { ...original, name: numbered, stance, hidden }),
      );
  const fromPlay = tx.everywhere.find(characters, copyOf ?? "")?.status === "active";
  for (const { id } of added) tx.emit(characterAdded, { characterId: id, fromPlay, copyOf });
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
