import { z } from "zod";
import { actorSchema, seenActor } from "@/rules/core/characters/actor";
import { defineEntry } from "@/rules/core/entries/kind";
import { localizedSchema } from "@/rules/core/schemas";
import { thrownBy, throwSchema, throwView } from "../checks/throw";

const attackSchema = z.object({
  actor: actorSchema,
  target: actorSchema,
  weapon: localizedSchema,
  mode: z.enum(["strike", "special", "shot", "burst"]),
  dice: z.array(throwSchema),
  floor: z.number(),
  defence: z.object({ guard: z.enum(["dodge", "block"]), roll: throwSchema }).nullable(),
  /** For each die. Null while the defence is awaited. */
  hits: z.array(z.boolean()).nullable(),
  /** The GM dropped the attack before it was met. */
  withdrawn: z.boolean(),
  ruled: z.boolean(),
});
export type Attack = z.infer<typeof attackSchema>;

export const attackCards = defineEntry({
  kind: "attack",
  schema: attackSchema,
  view(attack, viewer) {
    const { actor, target, mode, floor, defence, hits, withdrawn, ruled } = attack;
    const attacker = seenActor(actor, viewer);
    return {
      mode,
      floor,
      hits,
      withdrawn,
      ruled,
      actor: attacker,
      target: seenActor(target, viewer),
      // Claws or a rifle would say what is hiding out there.
      weapon: attacker && attack.weapon,
      dice: attack.dice.map((die) => throwView(die, actor, viewer)),
      defence: defence && { guard: defence.guard, roll: throwView(defence.roll, target, viewer) },
    };
  },
  thrown: ({ actor, target, dice, defence, ruled }) =>
    ruled ? [] : [...thrownBy(actor, dice), ...thrownBy(target, defence ? [defence.roll] : [])],
});
export type AttackCards = typeof attackCards;
