import type { Reader } from "../records/reader";
import { seats } from "../seats/seat";
import { scenesOf, TABLE_VIEW } from "./standpoint";
import { whereabouts } from "./whereabouts";

/** All but the GMs. */
export function possibleWitnesses(reader: Reader): string[] {
  const seated = reader
    .all(seats)
    .filter(({ status, role }) => status === "active" && role !== "gm");
  return [...seated.map(({ id }) => id).sort(), TABLE_VIEW];
}

/** Who is in a scene. Null while the whole party is, when what happens there is no secret. */
export function witnessesIn(reader: Reader, sceneId: string): string[] | null {
  const all = reader.one(whereabouts);
  if (all.party.every((id) => id === sceneId)) return null;
  return possibleWitnesses(reader).filter((witness) => scenesOf(all, witness).includes(sceneId));
}
