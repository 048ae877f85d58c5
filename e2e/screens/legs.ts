import { RULESET_IDS } from "@/rules/registry";
import { chase, fight, supernatural, time } from "./aquarius";
import { emptyCampaign, gmTable, pages, playerTable } from "./campaign";
import { doors, home } from "./site";
import type { Leg } from "./tour";
import { expedition, firefight } from "./zone";

export const LEGS: Leg[] = [
  ...[doors, home, emptyCampaign],
  ...RULESET_IDS.flatMap((id) => [gmTable(id), playerTable(id), pages(id)]),
  ...[fight, chase, time, supernatural],
  ...[expedition, firefight],
];
