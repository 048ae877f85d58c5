import { defineSlots, lazily } from "@/client/kit/slots/slots";

export const transferSlots = defineSlots({
  tools: [
    {
      id: "export",
      label: "transfer.export",
      place: "more",
      order: 90,
      Body: lazily(async () => (await import("./export-tool")).ExportTool),
    },
  ],
});
