import { defineSlots, lazily } from "@/client/kit/slots/slots";

export const thingsSlots = defineSlots({
  Handling: lazily(async () => (await import("./handling")).Handling),
});
