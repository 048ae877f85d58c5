import { byArrival } from "@/rules/core/characters/cast";
import { GMS_ONLY } from "@/rules/core/entries/kind";
import type { Table } from "@/rules/core/table";
import { characters } from "../characters/sheet";
import { contests, ranked, rowFor } from "./contest";
import { fights, isAble, membersOf, runningFight } from "./fight";

/** With a mindless foe in the fight, whoever of the party has not yet rolled Charisma does so. */
export function rollPrey(table: Table): void {
  const fight = runningFight(table);
  const hunters = membersOf(fight, "foes")
    .map((id) => table.get(characters, id))
    .filter(({ sheet }) => sheet.mindless);
  const unranked = membersOf(fight, "party")
    .filter((id) => isAble(table, id) && !fight.prey.some((prey) => prey.id === id))
    .map((id) => table.get(characters, id))
    .sort(byArrival);
  if (hunters.length === 0 || unranked.length === 0) return;

  const rows = ranked(
    table,
    unranked.map((character) => rowFor(table, character, "prey")),
  ).toReversed();
  table.log(
    contests,
    { test: "prey", rows },
    hunters.every(({ hidden }) => hidden) ? GMS_ONLY : "all",
  );
  table.update(fights, fight.id, ({ prey }) => {
    for (const { actor, roll } of rows) {
      const place = prey.findLastIndex(({ total }) => total <= roll.total) + 1;
      prey.splice(place, 0, { id: actor.id, total: roll.total });
    }
  });
}
