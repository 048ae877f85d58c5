import { characters, sceneOfCharacter } from "../characters/character";
import { isOfParty } from "../characters/party";
import { on } from "../events";
import { phrase } from "../phrase";
import { Reader } from "../records/reader";
import { actionEnded } from "../transaction";
import { type Fate, moments, remember } from "./moment";

function stateOf(reader: Reader, characterId: string): Fate["state"] {
  if (reader.ruleset.isDead?.(reader, characterId)) return "dead";
  return reader.ruleset.isDying?.(reader, characterId) ? "dying" : "well";
}

/** A ruling takes a moment back with its cause, and that is no recovery. */
function lastRemembered(reader: Reader, characterId: string): Fate["state"] {
  const own = reader.all(moments).filter(({ fate }) => fate?.characterId === characterId);
  return own.sort((a, b) => a.seq - b.seq).at(-1)?.fate?.state ?? "well";
}

/** It compares sheets, so it sees a death or a recovery by whatever rule it came. */
export const rememberFates = on(actionEnded, (tx) => {
  const earlier = new Reader(tx.ruleset, tx.records.base);
  for (const { kind, id } of tx.records.changes()) {
    const character = kind === characters.kind && tx.everywhere.find(characters, id);
    const sceneId = character && isOfParty(character) && sceneOfCharacter(character);
    if (!character || !sceneId) continue;
    const state = stateOf(tx.everywhere, id);
    if (state === stateOf(earlier, id) || state === lastRemembered(tx, id)) continue;
    const fate = { characterId: id, state };
    tx.inScene(sceneId, () =>
      remember(tx, phrase("told-fate", { name: character.name, state }), {
        fate,
        ...(character.hidden && { witnessIds: [id] }),
      }),
    );
  }
});
