import { byArrival } from "@/rules/core/characters/cast";
import { isAble } from "@/rules/core/characters/player";
import { GMS_ONLY } from "@/rules/core/entries/kind";
import type { Transaction } from "@/rules/core/transaction";
import { characters } from "../characters/sheet";
import { contests, ranked, rowFor } from "./contest";
import { fights, membersOf, runningFight } from "./fight";

/** With a mindless foe in the fight, whoever of the party has not yet rolled Charisma does so. */
export function rollPrey(tx: Transaction): void {
  const fight = runningFight(tx);
  const hunters = membersOf(fight, "foes")
    .map((id) => tx.get(characters, id))
    .filter(({ sheet }) => sheet.mindless);
  const unranked = membersOf(fight, "party")
    .filter((id) => isAble(tx, id) && !fight.prey.some((prey) => prey.id === id))
    .map((id) => tx.get(characters, id))
    .sort(byArrival);
  if (hunters.length === 0 || unranked.length === 0) return;

  const rows = ranked(
    tx,
    unranked.map((character) => rowFor(tx, character, "prey")),
  ).toReversed();
  tx.log(
    contests,
    { test: "prey", rows },
    hunters.every(({ hidden }) => hidden) ? GMS_ONLY : "all",
  );
  tx.update(fights, fight.id, ({ prey }) => {
    for (const { actor, roll } of rows) {
      const place = prey.findLastIndex(({ total }) => total <= roll.total) + 1;
      prey.splice(place, 0, { id: actor.id, total: roll.total });
    }
  });
}
