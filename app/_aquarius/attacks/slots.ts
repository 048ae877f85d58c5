import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { defineSlots } from "@/app/_table/slots";

export const attacksSlots = defineSlots<FigureView>({});
