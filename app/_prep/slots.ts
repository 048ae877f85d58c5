import { defineSlots } from "@/app/_table/slots";

export const prepSlots = defineSlots({});
