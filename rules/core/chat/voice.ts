import { z } from "zod";
import { actingCharacter } from "../characters/access";
import { type Actor, actorOf } from "../characters/actor";
import { characters } from "../characters/character";
import type { Audience } from "../entries/kind";
import { refuse } from "../refusal";
import { isIn } from "../scenes/whereabouts";
import { idSchema } from "../schemas";
import { seats, viewerOf } from "../seats/seat";
import type { Transaction } from "../transaction";
import { controls } from "../viewer";

/** Table talk out of character, the GM's narration, or a character's words. */
export const voiceInput = z
  .union([z.literal("self"), z.literal("narrator"), z.strictObject({ characterId: idSchema })], {
    error: 'expected "self", "narrator" or { characterId }',
  })
  .optional();
export type VoiceInput = z.infer<typeof voiceInput>;

export const voiceSchema = z.enum(["self", "narrator", "character"]);

interface Voiced {
  voice?: z.infer<typeof voiceSchema>;
  speaker?: Actor;
}

/** A character is heard only in their own scene, in a whisper too. */
function requireEarshot(tx: Transaction, audience: Audience): void {
  if (audience === "table") refuse("speech-stays-here");
  for (const seatId of Array.isArray(audience) ? audience : []) {
    const seat = tx.get(seats, seatId);
    if (!isIn(tx, viewerOf(seat), tx.sceneId)) refuse("out-of-earshot", { name: seat.name });
  }
}

function speakerOf(tx: Transaction, characterId: string): Actor {
  const away = !tx.find(characters, characterId) && tx.everywhere.find(characters, characterId);
  if (away && controls(tx.sender, away))
    refuse("speaker-elsewhere", { name: away.name }, "conflict");
  const character = actingCharacter(tx, characters, characterId);
  const { name } = character;
  // Last words and ghosts are the GM's to give.
  if (!tx.byGm && tx.ruleset.isDead?.(tx, characterId)) refuse("speaker-dead", { name });
  return actorOf(character);
}

export function voiceOf(tx: Transaction, voice: VoiceInput, audience: Audience): Voiced {
  if (voice === undefined) return {};
  if (voice === "narrator" && !tx.byGm) refuse("gm-only", {}, "forbidden");
  if (typeof voice === "string") return { voice };
  const speaker = speakerOf(tx, voice.characterId);
  requireEarshot(tx, audience);
  return { voice: "character", speaker };
}
