"use client";

import dynamic from "next/dynamic";
import { createElement, type ComponentType, type ReactNode } from "react";
import type { RulesetId } from "@/rules/registry";
import { transferSlots } from "./features/campaigns/transfer/slots";
import { caseSlots } from "./features/case/slots";
import { chronicleSlots } from "./features/chronicle/slots";
import { logSlots } from "./features/log/slots";
import { mapSlots } from "./features/map/slots";
import { noticeSlots } from "./features/notices/slots";
import { pageSlots } from "./features/pages/slots";
import { peopleSlots } from "./features/people/slots";
import { postSlots } from "./features/posts/slots";
import { prepSlots } from "./features/prep/slots";
import { scenarioSlots } from "./features/scenario/slots";
import { thingsSlots } from "./features/things/slots";
import { useCampaign } from "./kit/hooks";
import {
  mergeSlots,
  type GameScreens,
  type Lineup,
  type MergedSlots,
} from "./kit/slots/merge-slots";
import { withSlots } from "./shell/slots-provider";
import { tableSlots } from "./shell/table-slots";

/** What every game gets. */
const COMMON = [
  tableSlots,
  logSlots,
  postSlots,
  chronicleSlots,
  peopleSlots,
  noticeSlots,
  prepSlots,
  pageSlots,
  caseSlots,
  mapSlots,
  thingsSlots,
  transferSlots,
  scenarioSlots,
];

/** Where the common parts stand, after those that the game's own lineup names. */
export const COMMON_LINEUP: Lineup = {
  barEnd: ["loot"],
  scene: ["map", "open-handout", "handouts"],
  tools: [
    "add-foe",
    "new-character",
    "encounters",
    "handouts",
    "case",
    "maps",
    "stashes",
    "await-posts",
    "start-evening",
    "end-evening",
    "find",
    "seats",
    "table-view",
    "export",
    "reuse",
    "shortcuts",
    "add-character",
    "notices",
    "alerts",
    "my-seat",
  ],
  characterTools: ["things", "send-to-scene", "assign", "keep"],
  shelves: ["pages", "encounters", "npcs", "handouts", "maps"],
};

export function slotsOf({ topics, lineup }: GameScreens): MergedSlots {
  return mergeSlots([...COMMON, ...topics], lineup, COMMON_LINEUP);
}

type Provider = ComponentType<{ children: ReactNode }>;
const provide = ({ screens }: { screens: GameScreens }): Provider => withSlots(slotsOf(screens));

/** Each game's screens load only for its own campaigns. */
const GAMES: Record<RulesetId, Provider> = {
  aquarius: dynamic(() => import("./games/aquarius/slots").then(provide)),
  zone: dynamic(() => import("./games/zone/slots").then(provide)),
};

/** Fills the shell's slots, for the campaign's game. */
export function Screens({ children }: { children: ReactNode }): ReactNode {
  return createElement(GAMES[useCampaign().ruleset], null, children);
}
