import { byArrival } from "../characters/cast";
import { canSee, characters, type Identity } from "../characters/character";
import { stemOf } from "../characters/create";
import { isAble } from "../characters/player";
import { isFoe, stanceOf } from "../characters/stance";
import { phrase } from "../phrase";
import { Reader } from "../records/reader";
import { Overlay } from "../records/store";
import type { Transaction } from "../transaction";
import { NOBODY } from "../viewer";
import { remember } from "./moment";

const MOST_NAMED = 4;

/** "Cultist ×3, Gunman". */
function namesOf(foes: Identity[]): string {
  const stems = foes.map(({ name }) => stemOf(name));
  const groups = [...new Set(stems)].map((stem) => {
    const count = stems.filter((each) => each === stem).length;
    return count > 1 ? `${stem} ×${count}` : foes[stems.indexOf(stem)]?.name;
  });
  return groups.slice(0, MOST_NAMED).join(", ") + (groups.length > MOST_NAMED ? "…" : "");
}

/** The campaign with everyone in the fog as the party last saw them. */
function asLastSeen(tx: Transaction): Reader {
  const records = new Overlay(tx.records);
  for (const character of tx.all(characters)) {
    const record = records.find(characters.kind, character.id);
    if (!record || character.lastSeen === undefined) continue;
    records.set(record, { ...record, data: { ...character, sheet: character.lastSeen } });
  }
  return new Reader(tx.ruleset, records, tx.sceneId);
}

/** How a fight stood when it ended, as far as the party could see. */
export function rememberFight(tx: Transaction, fighterIds: readonly string[]): void {
  const seen = fighterIds
    .flatMap((id) => tx.find(characters, id) ?? [])
    .filter((each) => canSee(NOBODY, each))
    .sort(byArrival);
  const known = asLastSeen(tx);
  const fallen = (side: Identity[]): number => side.filter(({ id }) => !isAble(known, id)).length;
  const isBeaten = (side: Identity[]): boolean => side.length > 0 && fallen(side) === side.length;
  const foes = seen.filter(isFoe);
  const party = seen.filter((each) => stanceOf(each) === "friendly");
  const outcome = isBeaten(party) ? "lost" : isBeaten(foes) ? "won" : "over";
  const params = { foes: namesOf(foes), count: foes.length, fallen: fallen(foes), outcome };
  remember(tx, phrase("told-fight", params));
}
