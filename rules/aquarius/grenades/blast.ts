import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { mapOnTable } from "@/rules/core/map/distance";
import { phrase } from "@/rules/core/phrase";
import { ask } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { armourParts, coverParts } from "../attacks/bearing";
import { requireCover } from "../attacks/field";
import { characters } from "../characters/sheet";
import { addLine } from "../checks/card";
import { base } from "../checks/pool";
import { MOST_FIGHTERS } from "../rounds/fight";
import { closeDeed } from "../rounds/turns";
import { dealDamage } from "../wounds/damage";
import { blastDice } from "./blast-geometry";
import { type Grenade, grenades, grenadeSchema } from "./grenade";
import { type Victim, victimSchema, victimsOf } from "./victims";

const blastSchema = z.object({
  cardId: idSchema,
  grenade: grenadeSchema,
  /** The thrower's turn, if it waits for the blast. */
  turnId: idSchema.nullable(),
  suggested: z.array(victimSchema),
});
type Blast = z.infer<typeof blastSchema>;

function harm(table: Table, { cardId, grenade, turnId }: Blast, victims: readonly Victim[]): void {
  const caught = victims.filter(({ metres }) => blastDice(grenade.charge, metres) > 0);
  for (const { characterId, metres, cover } of caught) {
    const parts = [
      { ...base("blast", blastDice(grenade.charge, metres), "grenade"), metres },
      ...coverParts(table.view, cover),
      ...armourParts(table.view, characterId),
    ];
    dealDamage(table, cardId, { targetId: characterId, parts });
  }
  // Said also when only the hidden were caught, as its absence would give them away.
  if (caught.every(({ characterId }) => table.get(characters, characterId).hidden)) {
    addLine(table, cardId, phrase("blast-empty"));
  }
  if (turnId !== null) closeDeed(table, grenade.thrower.id, turnId);
}

/** Without a map, the GM says who was where. */
export const blastPrompt = definePrompt({
  kind: "blast",
  data: blastSchema,
  answer: z.strictObject({ victims: z.array(victimSchema).max(MOST_FIGHTERS) }),
  view: ({ grenade: { charge, scatter, metres }, suggested }) => ({
    charge,
    scatter,
    metres,
    suggested,
  }),
  fallback: (table, { grenade }) => ({
    victims: victimsOf(table.view, { ...grenade, landing: null }),
  }),
  resolve(table, blast, { victims }) {
    const named = new Set<string>();
    for (const { characterId, cover } of victims) {
      const { name } = targetCharacter(table, characters, characterId);
      if (named.has(characterId)) refuse("victim-twice", { name });
      named.add(characterId);
      requireCover(table, cover);
    }
    harm(table, blast, victims);
  },
  cancel: (table, { cardId }) => addLine(table, cardId, phrase("blast-dropped")),
  survivesLeaving: true,
});
export type BlastPrompt = typeof blastPrompt;

export function explode(
  table: Table,
  grenade: Grenade,
  cardId: string,
  turnId: string | null,
): void {
  if (table.find(grenades, grenade.id)) table.put(grenades, { ...grenade, live: false });
  const map = mapOnTable(table.view);
  const measured = !!map?.scale && map.id === grenade.landing?.mapId;
  const suggested = victimsOf(table.view, measured ? grenade : { ...grenade, landing: null });
  const blast = { cardId, grenade, turnId, suggested };
  if (measured) {
    harm(table, blast, suggested);
    return;
  }
  const thrower = table.find(characters, grenade.thrower.id);
  const blocks = [thrower?.id ?? [], suggested.map(({ characterId }) => characterId)].flat();
  ask(table, blastPrompt, {
    characterId: thrower?.id ?? null,
    forGm: true,
    blocks: [...new Set(blocks)],
    data: blast,
  });
}
