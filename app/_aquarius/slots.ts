import { mergeSlots } from "@/app/_table/merge-slots";
import { attacksSlots } from "./attacks/slots";
import { chaseSlots } from "./chase/slots";
import { grenadesSlots } from "./grenades/slots";
import { roundsSlots } from "./rounds/slots";
import { supernaturalSlots } from "./supernatural/slots";
import { timeSlots } from "./time/slots";

export const aquariusSlots = mergeSlots(
  roundsSlots,
  attacksSlots,
  grenadesSlots,
  chaseSlots,
  timeSlots,
  supernaturalSlots,
);
