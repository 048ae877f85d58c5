import { defineSlots, lazily } from "@/client/kit/slots/slots";

export const scenarioSlots = defineSlots({
  scenarioTools: [
    {
      id: "bring-folder",
      Component: lazily(async () => (await import("./bring-button")).BringButton),
    },
    {
      id: "take-folder",
      when: (view) => view.all("page").length > 0,
      Component: lazily(async () => (await import("./take-button")).TakeButton),
    },
  ],
});
