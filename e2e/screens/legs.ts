import { RULESET_IDS } from "@/rules/registry";
import { chase, fight, supernatural, time } from "./aquarius";
import { emptyCampaign, gmTable, pages, playerTable } from "./campaign";
import { investigation } from "./investigation";
import { underFog } from "./fog";
import { rareStates } from "./rare-states";
import { doors, home } from "./site";
import { splitParty } from "./split";
import { market } from "./things";
import type { Leg } from "./tour";
import { expedition, firefight } from "./zone";

/** The rare states show the owner's link, so they come before the leg that spends it. */
export const LEGS: Leg[] = [
  doors,
  rareStates,
  home,
  emptyCampaign,
  ...RULESET_IDS.flatMap((id) => [gmTable(id), playerTable(id), pages(id)]),
  fight,
  chase,
  time,
  supernatural,
  expedition,
  firefight,
  splitParty,
  investigation,
  underFog,
  ...RULESET_IDS.map(market),
];
