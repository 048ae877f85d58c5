import { characters, type Identity, sceneOfCharacter } from "../characters/character";
import { audienceFor } from "../characters/actor";
import { announce } from "../entries/notice";
import { type Phrase, phrase } from "../phrase";
import { involves, prompts } from "../prompts/prompt";
import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import { characterArrived, characterDeparting, scenesMeeting } from "./events";

/** The hidden come and go unannounced. */
function tell(
  tx: Transaction,
  group: Identity[],
  line: (names: string, count: number) => Phrase,
): void {
  const seen = group.filter((each) => audienceFor(each) === "all");
  if (seen.length > 0) announce(tx, line(seen.map(({ name }) => name).join(", "), seen.length));
}

/** What the leaving itself raised about them, such as a death at the round's end, goes with them. */
function carryPrompts(tx: Transaction, company: string[], sceneId: string): void {
  for (const prompt of tx.all(prompts)) {
    if (!company.some((id) => involves(prompt, id))) continue;
    const staysBehind = (id: string): boolean => !company.includes(id) && !!tx.find(characters, id);
    const stayer = [prompt.characterId ?? "", ...prompt.blocks].find(staysBehind);
    if (stayer !== undefined || tx.ruleset.prompts.get(prompt.kind)?.survivesLeaving) {
      refuse("leaving-ends-round", {}, "conflict");
    }
    tx.put(prompts, { ...prompt, sceneId });
  }
}

/** Takes characters, from any scenes or the library, to a scene. */
export function moveCharacters(tx: Transaction, ids: readonly string[], sceneId: string): void {
  const movers = [...new Set(ids)]
    .map((id) => tx.everywhere.find(characters, id) ?? refuse("no-such-character", {}, "missing"))
    .filter((character) => sceneOfCharacter(character) !== sceneId);
  for (const { id, name, status } of movers) {
    if (status !== "active" && status !== "library") refuse("not-in-play", { name });
    if (tx.everywhere.all(prompts).some((prompt) => involves(prompt, id))) {
      refuse("answer-before-leaving", { name }, "conflict");
    }
  }
  const origins = [...new Set(movers.flatMap((mover) => sceneOfCharacter(mover) ?? []))];
  if (origins.length > 0) tx.emit(scenesMeeting, { sceneIds: [...origins, sceneId] });

  for (const origin of origins) {
    const group = movers.filter((mover) => sceneOfCharacter(mover) === origin);
    const company = group.map(({ id }) => id);
    tx.inScene(origin, () => {
      for (const characterId of company) tx.emit(characterDeparting, { characterId, company });
      carryPrompts(tx, company, sceneId);
      tell(tx, group, (names, count) => phrase("left-scene", { names, count }));
    });
  }
  for (const { id } of movers) {
    const character = tx.everywhere.get(characters, id);
    tx.put(characters, { ...character, sceneId, status: "active", offstage: false });
  }
  tx.inScene(sceneId, () => {
    for (const { id } of movers) tx.emit(characterArrived, { characterId: id });
    tell(tx, movers, (names, count) => phrase("came-to-scene", { names, count }));
  });
}
