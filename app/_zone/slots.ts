import { defineSlots } from "@/app/_table/slots";

export const zoneSlots = defineSlots({});
