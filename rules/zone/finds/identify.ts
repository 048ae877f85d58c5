import { z } from "zod";
import { actingCharacter, targetCharacter } from "@/rules/core/characters/access";
import { privateTo } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { GMS_ONLY } from "@/rules/core/entries/kind";
import { phrase } from "@/rules/core/phrase";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import { restsOn } from "@/rules/core/undo/checkpoint";
import { requireAble } from "../characters/severity";
import { characters } from "../characters/sheet";
import { type CheckResult, rollCheck } from "../checks/roll";
import { takeSpecialAction } from "../fight/tokens";
import { audienceOf, discoveries, finds, knownFind } from "./find";
import { mayIdentify } from "./lookup";

export const identified = defineSequel({
  kind: "identify",
  data: z.object({ characterId: idSchema, findId: idSchema }),
  run(tx, { characterId, findId }, { success }: CheckResult) {
    const character = tx.find(characters, characterId);
    if (!character || !tx.find(finds, findId)) return;
    const { looks, nature, hidden } = tx.update(finds, findId, ({ studies }) => {
      studies[characterId] = success ? "known" : "failed";
    });
    if (success)
      tx.log(
        discoveries,
        { looks, nature, toldBy: null },
        hidden ? GMS_ONLY : privateTo(character),
      );
  },
});

export const identify = defineAction({
  type: "find.identify",
  who: "player",
  input: { characterId: idSchema, findId: idSchema },
  run(tx, { characterId, findId }) {
    const character = takeSpecialAction(tx, characterId);
    const find = knownFind(tx, findId);
    if (find.studies[characterId] === "failed")
      refuse("already-tried", { name: character.name }, "conflict");
    if (!mayIdentify(find, characterId))
      refuse("already-known", { name: character.name }, "conflict");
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

/** Tells everyone, or only `withId`. A GM needs no character to tell it. */
export const share = defineAction({
  type: "find.share",
  who: "player",
  input: { findId: idSchema, characterId: idSchema.optional(), withId: idSchema.optional() },
  run(tx, { findId, characterId, withId }) {
    const find = knownFind(tx, findId);
    const teller = characterId ? actingCharacter(tx, characters, characterId) : null;
    if (!tx.byGm && (!teller || find.studies[teller.id] !== "known"))
      refuse("not-identified", {}, "forbidden");
    if (teller && !tx.byGm) requireAble(teller);
    if (find.shared) refuse("already-shared", {}, "conflict");
    if (teller) restsOn(tx, { kind: finds.kind, id: findId, path: ["studies", teller.id] });
    const listener = withId ? targetCharacter(tx, characters, withId) : null;
    tx.update(finds, findId, (draft) => {
      if (listener) draft.studies[listener.id] = "known";
      else draft.shared = true;
    });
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
