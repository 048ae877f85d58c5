import type { Lineup } from "@/client/kit/slots/merge-slots";

/** Where this game's parts stand. The common parts that it does not name follow them. */
export const lineup: Lineup = {
  now: [
    "awaited-post",
    "fallen",
    "turn",
    "order",
    "prone",
    "care",
    "nearby",
    "finds",
    "free-check",
  ],
  scene: ["gm-turn", "map", "fight", "finds"],
  tools: [
    "ask",
    "secret-roll",
    "start-fight",
    "harm",
    "place-find",
    "add-foe",
    "new-character",
    "join-fight",
  ],
  pinnedLine: ["tokens", "in-hand"],
  cardLine: ["tokens", "in-hand"],
  sheet: ["sheet"],
  characterTools: ["harm", "condition"],
  entryTools: ["overrule"],
};
