import { defineSlots, lazily } from "@/client/kit/slots/slots";

export const transferSlots = defineSlots({
  tools: [
    {
      id: "export",
      label: "transfer.export",
      place: "campaign",
      Body: lazily(async () => (await import("./export-tool")).ExportTool),
    },
    {
      id: "reuse",
      label: "reuse.title",
      place: "campaign",
      Body: lazily(async () => (await import("./reuse-tool")).ReuseTool),
    },
  ],
});
