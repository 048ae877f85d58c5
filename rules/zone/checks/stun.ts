import { z } from "zod";
import { audienceFor } from "@/rules/core/characters/actor";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { defineSequel } from "@/rules/core/prompts/sequel";
import { idSchema } from "@/rules/core/schemas";
import { characters } from "../characters/sheet";
import type { CheckResult } from "./roll";

export const knockDown = defineSequel({
  kind: "stun",
  data: z.object({ characterId: idSchema }),
  run(tx, { characterId }, { success }: CheckResult) {
    if (success || !tx.find(characters, characterId)) return;
    const character = tx.update(characters, characterId, ({ sheet }) => {
      sheet.prone = true;
    });
    announce(tx, phrase("knocked-down", { name: character.name }), {
      tone: "harm",
      audience: audienceFor(character),
    });
  },
});
