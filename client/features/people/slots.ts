import { defineSlots, lazily } from "@/client/kit/slots/slots";
import type { Seats } from "@/rules/core/seats/seat";
import type { Waits } from "@/rules/core/waits/wait";

export const peopleSlots = defineSlots({
  tools: [
    {
      id: "invite",
      label: "people.invite.title",
      place: "header",
      Body: lazily(async () => (await import("./seats/invites")).InviteTool),
    },
    {
      id: "seats",
      label: "people.seats.title",
      place: "campaign",
      Body: lazily(async () => (await import("./seats/seat-list")).SeatList),
    },
    {
      id: "my-seat",
      label: "people.seats.mine",
      place: "menu",
      when: ({ viewer }) => viewer.seatId !== null,
      Body: lazily(async () => (await import("./seats/my-seat")).MySeat),
    },
  ],
  banners: [
    {
      id: "knocking",
      when: (view) =>
        view.all<Waits>("wait").some(({ kind }) => kind === "seat" || kind === "knock"),
      Component: lazily(async () => (await import("./seats/knocking")).Knocking),
    },
    {
      id: "waiting-seats",
      when: (view) =>
        view.viewer.role === "gm" && view.all<Seats>("seat").some(({ claimed }) => !claimed),
      Component: lazily(async () => (await import("./seats/waiting-seats")).WaitingSeats),
    },
  ],
});
