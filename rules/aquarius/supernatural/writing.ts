import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import type { Reader } from "@/rules/core/records/reader";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import { MOST_RITUALS } from "../characters/gifts";
import { characters } from "../characters/sheet";
import { skillTable } from "../characters/skill-table";
import { grimoire } from "./grimoire";
import { rites } from "./rite";
import { ritualDraftSchema } from "./ritual";
import { ritualIn } from "./ritual-list";

/** Every learnt ritual must be in the grimoire, and every element's skill in the skill table. */
export function verifyRituals(reader: Reader): void {
  const { pages } = reader.one(grimoire);
  const mage = reader.all(characters).find(({ sheet }) => sheet.rituals.some((id) => !pages[id]));
  if (mage) refuse("ritual-in-use", { name: mage.name }, "conflict");
  const known = new Set(reader.one(skillTable).rows.map(({ id }) => id));
  for (const { ritual } of [...Object.values(pages), ...reader.all(rites)]) {
    for (const { check } of ritual.elements) {
      if (check && !known.has(check.skill)) {
        refuse("ritual-needs-skill", { ritual: ritual.name, skill: check.skill });
      }
    }
  }
}

/** With no `ritualId` it adds one. */
export const writeRitual = defineAction({
  type: "ritual.save",
  who: "gm",
  input: { ritualId: idSchema.optional(), ritual: ritualDraftSchema },
  run(tx, { ritualId, ritual }) {
    const id = ritualId === undefined ? tx.newId() : ritualIn(tx.view, ritualId).id;
    tx.change(grimoire, ({ pages }) => {
      const places = Object.values(pages).map(({ place }) => place);
      if (!pages[id] && places.length >= MOST_RITUALS)
        refuse("ritual-limit", { max: MOST_RITUALS });
      pages[id] = {
        place: pages[id]?.place ?? Math.max(-1, ...places) + 1,
        ritual: { ...ritual, id },
      };
    });
    verifyRituals(tx.everywhere);
    return phrase("ritual-written", { ritual: ritual.name });
  },
});

export const eraseRitual = defineAction({
  type: "ritual.remove",
  who: "gm",
  input: { ritualId: idSchema },
  run(tx, { ritualId }) {
    const ritual = ritualIn(tx.view, ritualId).name;
    tx.change(grimoire, ({ pages }) => void delete pages[ritualId]);
    verifyRituals(tx.everywhere);
    return phrase("ritual-erased", { ritual });
  },
});
