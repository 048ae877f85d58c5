import { digestOf } from "../pages/digest";
import { fold } from "../pages/paths";

/** A place is known by its name: one scene may be many places in turn, and two scenes one. */
export function placeId(name: string): string {
  return `place-${digestOf(fold(name))}`;
}

/** For what is found out after being told. It is a record apart, so that either can be taken back alone. */
export function confirmedId(characterId: string | null, thingId: string): string {
  return `${knowledgeId(characterId, thingId)}:own`;
}

/** A null character is the whole table. */
export function knowledgeId(characterId: string | null, thingId: string): string {
  return `${characterId ?? "all"}:${thingId}`;
}
