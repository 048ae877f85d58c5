import { useEffect } from "react";
import { defineSlots, lazily } from "@/client/kit/slots/slots";

/** A browser that shows notices tells the server again at each visit, as either may have forgotten. */
function KeepSubscribed(): null {
  useEffect(() => {
    if (globalThis.Notification?.permission !== "granted") return;
    import("./push").then(({ renewPush }) => renewPush()).catch(() => undefined);
  }, []);
  return null;
}

export const noticeSlots = defineSlots({
  tools: [
    {
      id: "notices",
      label: "notices.title",
      place: "menu",
      when: ({ viewer }) => viewer.seatId !== null,
      Body: lazily(async () => (await import("./notices-tool")).NoticesTool),
    },
  ],
  banners: [{ id: "keep-subscribed", Component: KeepSubscribed }],
});
