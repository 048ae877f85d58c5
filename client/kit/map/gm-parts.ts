import { lazily } from "../slots/slots";

// What only a GM does to a map, kept off the players' phones.

export const PutAway = lazily(async () => (await import("./gm-controls")).PutAway);
export const TokenControls = lazily(async () => (await import("./gm-controls")).TokenControls);
export const MovablePin = lazily(async () => (await import("./gm-controls")).MovablePin);
