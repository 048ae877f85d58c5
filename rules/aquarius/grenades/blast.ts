import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { isUnwatched } from "@/rules/core/characters/actor";
import { phrase } from "@/rules/core/phrase";
import { ask } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { checkpoint } from "@/rules/core/undo/checkpoint";
import { armourParts, coverParts, coverRow } from "../positions/bearing";
import { isConcealed } from "../positions/place";
import { requireCover } from "../positions/placing";
import { characters } from "../characters/sheet";
import { addLine, blastMark, cards } from "../checks/card";
import { base } from "../checks/pool";
import { MOST_FIGHTERS } from "../rounds/fight";
import { closeDeed } from "../rounds/turns";
import { dealDamage } from "../damage/damage";
import { blastDice } from "./blast-geometry";
import { type Grenade, grenades, grenadeSchema } from "./grenade";
import { restingPlace, screenFrom, type Victim, victimSchema, victimsOf } from "./victims";

const blastSchema = z.object({
  cardId: idSchema,
  grenade: grenadeSchema,
  /** The thrower's turn, if it waits for the blast. */
  turnId: idSchema.nullable(),
  suggested: z.array(victimSchema),
});
type Blast = z.infer<typeof blastSchema>;

/** A fuse's card has no roll, and a ruling on cover drops these lines all the same. */
const OF_THE_BLAST = { consequence: true } as const;

function harm(
  tx: Transaction,
  { cardId, grenade, turnId }: Omit<Blast, "suggested">,
  victims: readonly Victim[],
): void {
  const caught = victims.filter(({ metres }) => blastDice(grenade.charge, metres) > 0);
  const covers = caught.map(({ characterId: id, cover }) => ({
    id,
    name: tx.get(characters, id).name,
    cover,
  }));
  if (caught.length > 0) {
    const blast = next(blastHarms, { grenade, turnId, caught });
    tx.revise(cards, cardId, (card) => void Object.assign(card, { covers, blast }));
    checkpoint(tx, blastMark(cardId));
  }
  for (const { characterId, metres, cover } of caught) {
    const dice = blastDice(grenade.charge, metres);
    const unmeasured = !tx.get(characters, characterId).hidden && isConcealed(tx.view, characterId);
    const screen = screenFrom(tx.view, grenade, characterId);
    if (screen?.cover === cover && !isConcealed(tx.view, characterId)) {
      const names = {
        name: tx.get(characters, characterId).name,
        cover: coverRow(tx.view, cover).name,
      };
      addLine(
        tx,
        cardId,
        phrase("blast-screened", { ...names, behind: screen.behind }),
        OF_THE_BLAST,
      );
    }
    const parts = [
      unmeasured
        ? base("blast-unmeasured", dice, "grenade")
        : { ...base("blast", dice, "grenade"), metres },
      ...coverParts(tx.view, cover),
      ...armourParts(tx.view, characterId),
    ];
    dealDamage(tx, cardId, { targetId: characterId, parts });
  }
  // Said also when only the unseen were caught, as its absence would give them away.
  if (caught.every(({ characterId }) => isUnwatched(tx.get(characters, characterId)))) {
    addLine(tx, cardId, phrase("blast-empty"), OF_THE_BLAST);
  }
  if (turnId !== null) closeDeed(tx, grenade.thrower.id, turnId);
}

const harmSchema = blastSchema
  .pick({ grenade: true, turnId: true })
  .extend({ caught: z.array(victimSchema) });

/** Runs after a ruling on someone's cover. */
export const blastHarms = defineSequel({
  kind: "blast",
  data: harmSchema,
  run(tx, { caught, ...blast }, { cardId }: { cardId: string }): void {
    const { covers } = tx.entry(cards, cardId).data;
    const ruled = caught.map((victim) => ({
      ...victim,
      cover: covers?.find(({ id }) => id === victim.characterId)?.cover ?? victim.cover,
    }));
    harm(tx, { ...blast, cardId }, ruled);
  },
});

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
  fallback: (tx, { suggested }) => ({
    victims: suggested
      .filter(({ characterId }) => {
        const victim = tx.find(characters, characterId);
        return victim?.status === "active" && victim.sheet.life !== "dead";
      })
      .map((victim) => ({ ...victim, cover: coverRow(tx.view, victim.cover).id })),
  }),
  resolve(tx, blast, { victims }) {
    const named = new Set<string>();
    for (const { characterId, cover } of victims) {
      const { name } = targetCharacter(tx, characters, characterId);
      if (named.has(characterId)) refuse("victim-twice", { name });
      named.add(characterId);
      requireCover(tx, cover);
    }
    harm(tx, blast, victims);
  },
  cancel: (tx, { cardId }) => addLine(tx, cardId, phrase("blast-dropped")),
  survivesLeaving: true,
});
export type BlastPrompt = typeof blastPrompt;

export function explode(
  tx: Transaction,
  grenade: Grenade,
  cardId: string,
  turnId: string | null,
): void {
  if (tx.find(grenades, grenade.id)) tx.put(grenades, { ...grenade, live: false });
  const suggested = victimsOf(tx.view, grenade);
  const blast = { cardId, grenade, turnId, suggested };
  if (restingPlace(tx.view, grenade).on === "map") {
    harm(tx, blast, suggested);
    return;
  }
  const thrower = tx.find(characters, grenade.thrower.id);
  const blocks = [thrower?.id ?? [], suggested.map(({ characterId }) => characterId)].flat();
  ask(tx, blastPrompt, {
    characterId: thrower?.id ?? null,
    forGm: true,
    blocks: [...new Set(blocks)],
    data: blast,
  });
}
