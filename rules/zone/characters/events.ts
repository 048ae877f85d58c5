import { defineEvent } from "@/rules/core/events";

/** Sent after a character falls or recovers, so that a fight can move on. */
export const conditionChanged = defineEvent<{ characterId: string }>("condition-changed");
