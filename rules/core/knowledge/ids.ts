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

const MOST_RETELLINGS = 5;

/** For what one is told and knew already. These stand in when the first source is taken back. */
export function retoldIds(characterId: string | null, thingId: string): string[] {
  const first = knowledgeId(characterId, thingId);
  return Array.from({ length: MOST_RETELLINGS }, (_, index) => `${first}:told-${index + 1}`);
}

/** Every record by which a character may know a thing. The first that exists is the one that counts. */
export function sourceIds(characterId: string | null, thingId: string): string[] {
  return [
    confirmedId(characterId, thingId),
    knowledgeId(characterId, thingId),
    ...retoldIds(characterId, thingId),
  ];
}

/** A null character is the whole table. */
export function knowledgeId(characterId: string | null, thingId: string): string {
  return `${characterId ?? "all"}:${thingId}`;
}
