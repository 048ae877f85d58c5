import { mergeSlots } from "@/client/kit/slots/merge-slots";
import { attacksSlots } from "./attacks/slots";
import { charactersSlots } from "./characters/slots";
import { checksSlots } from "./checks/slots";
import { fightSlots } from "./fight/slots";
import { findsSlots } from "./finds/slots";
import { prepSlots } from "./prep/slots";
import { woundsSlots } from "./wounds/slots";

export const zoneSlots = mergeSlots(
  charactersSlots,
  checksSlots,
  findsSlots,
  fightSlots,
  attacksSlots,
  woundsSlots,
  prepSlots,
);
