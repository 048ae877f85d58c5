import { z } from "zod";
import { actingCharacter, targetCharacter } from "@/rules/core/characters/access";
import { privateTo } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { GMS_ONLY } from "@/rules/core/entries/kind";
import { knowledgeOf } from "@/rules/core/knowledge/knowledge";
import { learn } from "@/rules/core/knowledge/learning";
import { passOn } from "@/rules/core/knowledge/telling";
import { phrase } from "@/rules/core/phrase";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { witnessesIn } from "@/rules/core/scenes/witnesses";
import { idSchema } from "@/rules/core/schemas";
import { requireAble } from "../characters/severity";
import { characters } from "../characters/sheet";
import { type CheckResult, rollCheck } from "../checks/roll";
import { takeSpecialAction } from "../fight/tokens";
import { audienceOf, discoveries, finds, knownFind } from "./find";
import { natureOf } from "./known";

export const identified = defineSequel({
  kind: "identify",
  data: z.object({ characterId: idSchema, findId: idSchema }),
  run(tx, { characterId, findId }, { success }: CheckResult) {
    const character = tx.find(characters, characterId);
    const find = tx.find(finds, findId);
    if (!character || !find) return;
    if (!success) {
      tx.update(finds, findId, ({ studies }) => void (studies[characterId] = "failed"));
      return;
    }
    const { looks, nature, hidden } = find;
    learn(tx, characterId, natureOf(find), { withheld: hidden });
    tx.log(discoveries, { looks, nature, toldBy: null }, hidden ? GMS_ONLY : privateTo(character));
  },
});

export const identify = defineAction({
  type: "find.identify",
  who: "player",
  input: { characterId: idSchema, findId: idSchema },
  run(tx, { characterId, findId }) {
    const character = takeSpecialAction(tx, characterId);
    const find = knownFind(tx, findId);
    const { name } = character;
    if (knowledgeOf(tx, characterId, findId) ?? knowledgeOf(tx, null, findId))
      refuse("already-known", { name }, "conflict");
    if (find.studies[characterId]) refuse("already-tried", { name }, "conflict");
    const purpose = phrase("identifying", { looks: find.looks });
    rollCheck(tx, character, {
      test: "identify",
      purpose,
      audience: audienceOf(tx, find, character),
      then: next(identified, { characterId, findId }),
    });
    return purpose;
  },
});

/** Tells everyone in the scene, or only `withId`. A GM needs no character to tell it. */
export const share = defineAction({
  type: "find.share",
  who: "player",
  input: { findId: idSchema, characterId: idSchema.optional(), withId: idSchema.optional() },
  run(tx, { findId, characterId, withId }) {
    const find = knownFind(tx, findId);
    const teller = characterId ? actingCharacter(tx, characters, characterId) : null;
    const known = teller && knowledgeOf(tx, teller.id, findId);
    if (!tx.byGm && !known) refuse("not-identified", {}, "forbidden");
    if (teller && !tx.byGm) requireAble(teller);
    if (knowledgeOf(tx, null, findId)) refuse("already-shared", {}, "conflict");
    const listener = withId ? targetCharacter(tx, characters, withId) : null;
    const party = tx.all(characters).filter(({ npc, status }) => !npc && status === "active");
    const hearers = (listener ? [listener] : party).filter(({ id }) => id !== teller?.id);
    const manner = { withheld: find.hidden };
    if (known) passOn(tx, { ...known, ...manner }, teller, hearers);
    else for (const { id } of hearers) learn(tx, id, natureOf(find), manner);
    if (!listener && witnessesIn(tx, tx.sceneId) === null) learn(tx, null, natureOf(find), manner);
    const whispered = listener && !find.hidden && privateTo(listener, ...(teller ? [teller] : []));
    const toldBy = teller && !teller.hidden ? teller.name : null;
    tx.log(
      discoveries,
      { looks: find.looks, nature: find.nature, toldBy },
      whispered || audienceOf(tx, find),
    );
    return phrase("find-shared", { name: find.nature.name });
  },
});
