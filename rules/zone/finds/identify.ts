import { z } from "zod";
import { actingCharacter, targetCharacter } from "@/rules/core/characters/access";
import { privateTo } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { GMS_ONLY } from "@/rules/core/entries/kind";
import { phrase } from "@/rules/core/phrase";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import { characters } from "../characters/sheet";
import { type CheckResult, rollCheck } from "../checks/roll";
import { takeSpecialAction } from "../fight/tokens";
import { audienceOf, discoveries, finds, knownFind } from "./find";
import { mayIdentify } from "./lookup";

export const identified = defineSequel({
  kind: "identify",
  data: z.object({ characterId: idSchema, findId: idSchema }),
  run(table, { characterId, findId }, { success }: CheckResult) {
    const character = table.find(characters, characterId);
    if (!character || !table.find(finds, findId)) return;
    const { looks, nature, hidden } = table.update(finds, findId, ({ studies }) => {
      studies[characterId] = success ? "known" : "failed";
    });
    if (success)
      table.log(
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
  run(table, { characterId, findId }) {
    const character = takeSpecialAction(table, characterId);
    const find = knownFind(table, findId);
    if (find.studies[characterId] === "failed")
      refuse("already-tried", { name: character.name }, "conflict");
    if (!mayIdentify(find, characterId))
      refuse("already-known", { name: character.name }, "conflict");
    const purpose = phrase("identifying", { looks: find.looks });
    rollCheck(table, character, {
      test: "identify",
      purpose,
      audience: audienceOf(table, find, character),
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
  run(table, { findId, characterId, withId }) {
    const find = knownFind(table, findId);
    const teller = characterId ? actingCharacter(table, characters, characterId) : null;
    if (!table.byGm && (!teller || find.studies[teller.id] !== "known"))
      refuse("not-identified", {}, "forbidden");
    if (find.shared) refuse("already-shared", {}, "conflict");
    const listener = withId ? targetCharacter(table, characters, withId) : null;
    table.update(finds, findId, (draft) => {
      if (listener) draft.studies[listener.id] = "known";
      else draft.shared = true;
    });
    const whispered = listener && !find.hidden && privateTo(listener, ...(teller ? [teller] : []));
    const toldBy = teller && !teller.hidden ? teller.name : null;
    table.log(
      discoveries,
      { looks: find.looks, nature: find.nature, toldBy },
      whispered || audienceOf(table, find),
    );
    return phrase("find-shared", { name: find.nature.name });
  },
});
