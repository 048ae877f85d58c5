import type { GameScreens } from "@/client/kit/slots/merge-slots";
import { wording } from "@/rules/aquarius/wording";
import { attacksSlots } from "./attacks/slots";
import { charactersSlots } from "./characters/slots";
import { chaseSlots } from "./chase/slots";
import { checksSlots } from "./checks/slots";
import { grenadesSlots } from "./grenades/slots";
import { lineup } from "./lineup";
import { prepSlots } from "./prep/slots";
import { onMapSlots } from "./map/slots";
import { roundsSlots } from "./rounds/slots";
import { supernaturalSlots } from "./supernatural/slots";
import { timeSlots } from "./time/slots";
import { thingsSlots } from "./things/slots";
import { woundsSlots } from "./wounds/slots";

export const screens: GameScreens = {
  lineup,
  topics: [
    checksSlots,
    charactersSlots,
    woundsSlots,
    roundsSlots,
    attacksSlots,
    grenadesSlots,
    chaseSlots,
    timeSlots,
    supernaturalSlots,
    onMapSlots,
    thingsSlots,
    prepSlots,
    { wording, rulebook: { en: () => import("./rulebook/en"), ru: () => import("./rulebook/ru") } },
  ],
};
