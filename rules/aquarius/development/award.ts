import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { actorOf, actorSchema, seenActor } from "@/rules/core/characters/actor";
import { sceneOfCharacter } from "@/rules/core/characters/character";
import { defineAction } from "@/rules/core/command";
import { defineEntry } from "@/rules/core/entries/kind";
import { phrase } from "@/rules/core/phrase";
import { idSchema, lineSchema, whole } from "@/rules/core/schemas";
import { changeXp } from "../characters/ledger";
import { characters } from "../characters/sheet";

export const awards = defineEntry({
  kind: "award",
  schema: z.object({ to: z.array(actorSchema), xp: z.number(), reason: z.string() }),
  view({ to, xp, reason }, viewer) {
    const names = to.flatMap((actor) => seenActor(actor, viewer)?.name ?? []);
    return names.length > 0 ? { names, xp, reason } : null;
  },
});
export type Awards = typeof awards;

export const awardXp = defineAction({
  type: "xp.award",
  who: "gm",
  input: {
    characterIds: z.array(idSchema).min(1).max(200),
    xp: whole(1, 1000),
    reason: lineSchema.default(""),
  },
  run(tx, { characterIds, xp, reason }) {
    const to = tx.acrossScenes(() =>
      [...new Set(characterIds)].map((id) => targetCharacter(tx, characters, id)),
    );
    const why = reason ? phrase("xp-awarded-for", { reason }) : phrase("xp-awarded");
    for (const sceneId of new Set(to.map(sceneOfCharacter))) {
      const here = to.filter((each) => sceneOfCharacter(each) === sceneId);
      tx.inScene(sceneId ?? tx.sceneId, () => {
        for (const { id } of here) changeXp(tx, id, xp, why);
        tx.log(awards, { to: here.map(actorOf), xp, reason });
      });
    }
    return phrase("xp-award", { xp });
  },
});
