import { defineEvent } from "../events";

/** Sent in a new scene, which was made while looking at `fromId`. */
export const sceneBegun = defineEvent<{ fromId: string }>("scene-begun");

/** Sent before people pass between these scenes, which must be at the same time of day. */
export const scenesMeeting = defineEvent<{ sceneIds: string[] }>("scenes-meeting");

/** Sent in the scene that a character is about to leave, with those in `company`. */
export const characterDeparting = defineEvent<{ characterId: string; company: string[] }>(
  "character-departing",
);

/** Sent in the scene that a character has come to. */
export const characterArrived = defineEvent<{ characterId: string }>("character-arrived");

/** Sent first as a scene is cleared: whatever is being fought there stops, with no more harm. */
export const sceneStopping = defineEvent<null>("scene-stopping");

/** Sent in a scene that everyone has left for good. Play goes on in `nextId`, which is also `toId` unless nobody was there. */
export const sceneAbandoned = defineEvent<{ toId: string | null; nextId: string }>(
  "scene-abandoned",
);
