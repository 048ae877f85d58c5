import type { GameScreens } from "@/client/kit/slots/merge-slots";
import { wording } from "@/rules/zone/wording";
import { attacksSlots } from "./attacks/slots";
import { charactersSlots } from "./characters/slots";
import { checksSlots } from "./checks/slots";
import { fightSlots } from "./fight/slots";
import { findsSlots } from "./finds/slots";
import { lineup } from "./lineup";
import { prepSlots } from "./prep/slots";
import { thingsSlots } from "./things/slots";
import { woundsSlots } from "./wounds/slots";

export const screens: GameScreens = {
  lineup,
  topics: [
    charactersSlots,
    checksSlots,
    findsSlots,
    fightSlots,
    attacksSlots,
    woundsSlots,
    thingsSlots,
    prepSlots,
    { wording, rulebook: { en: () => import("./rulebook/en"), ru: () => import("./rulebook/ru") } },
  ],
};
