import { worded, type Wording } from "@/rules/core/entries/wording";
import { coreWording } from "@/rules/core/wording";
import { attackText } from "./attacks/attack-text";
import type { AttackCards } from "./attacks/card";
import type { CheckCards } from "./checks/card";
import { checkText, rulingText } from "./checks/check-text";
import type { Rulings } from "./checks/ruling";
import type { Contests } from "./fight/contest";
import { contestText } from "./fight/contest-text";
import { discoveryText } from "./finds/discovery-text";
import type { Discoveries } from "./finds/find";
import type { InjuryCards } from "./wounds/inflict";
import { injuryText } from "./wounds/injury-text";

export const wording: Wording = {
  ...coreWording,
  ...worded<CheckCards>("check", checkText),
  ...worded<Rulings>("ruling", rulingText),
  ...worded<AttackCards>("attack", attackText),
  ...worded<Contests>("contest", contestText),
  ...worded<InjuryCards>("injury", injuryText),
  ...worded<Discoveries>("discovery", discoveryText),
};
