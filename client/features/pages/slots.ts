import { defineSlots, lazily } from "@/client/kit/slots/slots";

export const pageSlots = defineSlots({
  Page: lazily(async () => (await import("./desk-page")).DeskPage),
  shelves: [
    {
      id: "pages",
      label: "prep.tabs.pages",
      Component: lazily(async () => (await import("./shelf")).PageShelf),
    },
  ],
  tools: [
    {
      id: "find",
      label: "pages.find.title",
      place: "header",
      search: true,
      Body: lazily(async () => (await import("./finding/finder")).Finder),
    },
  ],
});
