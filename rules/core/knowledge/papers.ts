import { characters } from "../characters/character";
import { isOfParty } from "../characters/party";
import type { Transaction } from "../transaction";
import { knowledge } from "./knowledge";
import { learn } from "./learning";

/** Notes who was shown a handout: the whole table, or these seats' characters. */
export function learnPaper(tx: Transaction, thingId: string, to: "all" | readonly string[]): void {
  const readers =
    to === "all"
      ? [null]
      : tx.everywhere
          .all(characters)
          .flatMap((each) => (isOfParty(each) && to.includes(each.seatId ?? "") ? each.id : []));
  for (const id of readers) learn(tx, id, { sort: "paper", thingId, about: null });
}

/** Takes a handout from everyone, those who were passed it too, or only from those whom `loses` names. */
export function forgetPaper(
  tx: Transaction,
  thingId: string,
  loses: (seatId: string | null) => boolean = () => true,
): void {
  for (const known of tx.all(knowledge)) {
    if (known.thingId !== thingId) continue;
    const seatId = tx.everywhere.find(characters, known.characterId ?? "")?.seatId ?? null;
    if (loses(seatId)) tx.remove(knowledge, known.id);
  }
}
