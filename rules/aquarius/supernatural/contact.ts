import { z } from "zod";
import { canSee, identityChanged } from "@/rules/core/characters/character";
import { defineCollection } from "@/rules/core/records/kind";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { controls } from "@/rules/core/viewer";
import { characters } from "../characters/sheet";

const contactSchema = z.object({
  id: idSchema,
  telepathId: idSchema,
  targetId: idSchema,
  covert: z.boolean(),
  /** When it fades, on the game clock. */
  until: z.number().int(),
});
export type Contact = z.infer<typeof contactSchema>;

/** A telepath's hold on a mind. Only the telepath's side sees it. */
export const contacts = defineCollection({
  kind: "contact",
  schema: contactSchema,
  view({ id, telepathId, targetId, covert, until }, { viewer, reader }): Contact | null {
    const telepath = reader.find(characters, telepathId);
    const target = reader.find(characters, targetId);
    const shown = telepath && target && controls(viewer, telepath) && canSee(viewer, target);
    return shown ? { id, telepathId, targetId, covert, until } : null;
  },
  watches: identityChanged,
});
export type Contacts = typeof contacts;

export function dropContacts(tx: Transaction, matches: (contact: Contact) => boolean): void {
  for (const { id } of tx.all(contacts).filter(matches)) tx.remove(contacts, id);
}
