import { defineSlots } from "@/app/_table/slots";

export const mapSlots = defineSlots({});
