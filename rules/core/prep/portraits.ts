import { ownCharacter } from "../characters/access";
import { characters } from "../characters/character";
import { defineCommand } from "../command";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";

/** An upload's id starts so, which lets a rule tell whose it is. */
export function uploadPrefix(seatId: string | null): string {
  return `${seatId}-`;
}

export const setPortrait = defineCommand({
  type: "portrait.set",
  who: "player",
  input: { characterId: idSchema, imageId: idSchema.nullable() },
  run(tx, { characterId, imageId }) {
    const character = ownCharacter(tx, characters, characterId);
    // A portrait is on show, so any other id would bring back a picture that the GM has hidden.
    if (imageId !== null && !tx.byGm && !imageId.startsWith(uploadPrefix(tx.sender.seatId))) {
      refuse("no-such-image", {}, "missing");
    }
    tx.put(characters, { ...character, portrait: imageId });
  },
});
