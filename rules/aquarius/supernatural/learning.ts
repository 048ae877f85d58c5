import { z } from "zod";
import { privateTo } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import { changeXp } from "../characters/ledger";
import { characters } from "../characters/sheet";
import { addLine, cards, openCard } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { requirePool } from "../checks/pool";
import { rollCheck } from "../checks/roll";
import { readyCharacter } from "../rounds/actions";
import { fighterIn } from "../rounds/order";
import { grimoire } from "./grimoire";
import { isOpen, rites } from "./rite";
import { RITUAL_PRICE, ritualIn } from "./ritual-list";

export const afterStudy = defineSequel({
  kind: "ritual-study",
  data: z.object({ characterId: idSchema, ritualId: idSchema }),
  run(tx, { characterId, ritualId }, { cardId, success }: CheckResult) {
    const learnt = success && tx.one(grimoire).pages[ritualId] !== undefined;
    addLine(tx, cardId, learnt ? phrase("ritual-learnt") : phrase("ritual-not-learnt"));
    const begun = tx
      .all(rites)
      .some((rite) => rite.leaderId === characterId && rite.ritual.id === ritualId);
    if (begun && !learnt && tx.entry(cards, cardId).data.roll?.ruled)
      refuse("too-late-to-rule", {}, "conflict");
    if (!learnt) return;
    tx.update(characters, characterId, ({ sheet }) => {
      sheet.rituals = [...new Set([...sheet.rituals, ritualId])];
    });
  },
});

export const learnRitual = defineAction({
  type: "ritual.learn",
  who: "player",
  input: { characterId: idSchema, ritualId: idSchema },
  run(tx, { characterId, ritualId }) {
    const character = readyCharacter(tx, characterId);
    const { name, sheet } = character;
    const ritual = ritualIn(tx.seenBy(tx.sender), ritualId);
    const params = { name, ritual: ritual.name };
    if (sheet.rituals.includes(ritualId)) refuse("ritual-already-learnt", params, "conflict");
    if (fighterIn(tx.view, characterId)) refuse("no-time-to-study", { name });
    const parts = requirePool(tx.view, character, { skill: "esoterics" });
    const title = phrase("ritual-study", { ritual: ritual.name });
    changeXp(tx, characterId, -RITUAL_PRICE, phrase("xp-for-ritual", { ritual: ritual.name }));
    const audience = isOpen(ritual, character) ? undefined : privateTo(character);
    rollCheck(tx, openCard(tx, { actor: character, title, audience }), {
      character,
      parts,
      difficulty: ritual.learning,
      then: next(afterStudy, { characterId, ritualId }),
    });
    return phrase("ritual-studied", params);
  },
});
