import { defineSlots, lazily } from "@/client/kit/slots/slots";
import type { FigureView } from "@/rules/zone/characters/sheet";

export const charactersSlots = defineSlots<FigureView>({
  sheet: [{ id: "sheet", Component: lazily(async () => (await import("./sheet")).ZoneSheet) }],
  standingOrders: [
    {
      id: "orders",
      Component: lazily(async () => (await import("./standing-orders")).StandingOrderFields),
    },
  ],
  Builder: lazily(async () => (await import("./builder")).Builder),
});
