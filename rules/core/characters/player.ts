import type { Reader } from "../records/reader";
import { seats } from "../seats/seat";
import { isPlaying } from "../viewer";
import { characters } from "./character";

/** The seat that answers for a character. Null is the GM, who plays those that nobody else does. */
export function playerOf(reader: Reader, characterId: string | null): string | null {
  const seatId = characterId === null ? null : reader.find(characters, characterId)?.seatId;
  const seat = seatId ? reader.find(seats, seatId) : undefined;
  return seat && isPlaying(seat) ? seat.id : null;
}

export function isAble(reader: Reader, characterId: string): boolean {
  return reader.ruleset.canAct?.(reader, characterId) ?? true;
}
