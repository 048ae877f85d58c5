import { z } from "zod";
import { canSee, identityChanged, whereIs } from "@/rules/core/characters/character";
import { defineCollection } from "@/rules/core/records/kind";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { controls } from "@/rules/core/viewer";
import { characters } from "../characters/sheet";

const contactSchema = z.object({
  id: idSchema,
  telepathId: idSchema,
  targetId: idSchema,
  /** As the telepath knew it, for when the target is out of their sight. */
  targetName: z.string().default(""),
  covert: z.boolean(),
  /** When it fades, on the game clock. */
  until: z.number().int(),
});
export type Contact = z.infer<typeof contactSchema>;

/** A telepath's hold on a mind, which may be in another scene. Only the telepath's side sees it. */
export const contacts = defineCollection({
  kind: "contact",
  schema: contactSchema,
  sceneOf: ({ telepathId }: Contact, reader) => whereIs(reader, telepathId),
  view(contact: Contact, { viewer, reader }): Contact | null {
    const { id, telepathId, targetId, targetName, covert, until } = contact;
    const telepath = reader.find(characters, telepathId);
    const target = reader.everywhere.find(characters, targetId);
    const shown = telepath && target && controls(viewer, telepath) && canSee(viewer, target);
    return shown ? { id, telepathId, targetId, targetName, covert, until } : null;
  },
  watches: identityChanged,
});
export type Contacts = typeof contacts;

export function dropContacts(tx: Transaction, matches: (contact: Contact) => boolean): void {
  for (const { id } of tx.all(contacts).filter(matches)) tx.remove(contacts, id);
}
