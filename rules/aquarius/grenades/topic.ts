import { on } from "@/rules/core/events";
import { phrase } from "@/rules/core/phrase";
import { sceneStopping } from "@/rules/core/scenes/events";
import type { Transaction } from "@/rules/core/transaction";
import { defineTopic } from "@/rules/core/topic";
import { apart } from "@/rules/core/undo/checkpoint";
import { openCard } from "../checks/card";
import { fightEnded, fightEnding, roundEnded } from "../rounds/fight";
import { blastHarms, blastPrompt, explode } from "./blast";
import { briefs } from "./briefs";
import { grenades, scatters } from "./grenade";
import { grenadeLands, throwGrenade } from "./throw";

function clearSpent(tx: Transaction): void {
  for (const { id, live } of tx.all(grenades)) if (!live) tx.remove(grenades, id);
}

function fusesRunOut(tx: Transaction): void {
  clearSpent(tx);
  for (const { id } of tx.all(grenades).sort((a, b) => a.thrown - b.thrown)) {
    // An earlier blast may have ended the fight, and so set off the rest already.
    const grenade = tx.find(grenades, id);
    if (!grenade?.live) continue;
    const title = phrase("grenade-explodes");
    const goOff = (): void =>
      explode(tx, grenade, openCard(tx, { actor: grenade.thrower, title, audience: "all" }), null);
    // The blast of one that this very action threw follows from the throw, and falls with it.
    if (grenade.thrown === tx.seq) goOff();
    else apart(tx, goOff);
  }
}

export const grenadesTopic = defineTopic({
  commands: [throwGrenade],
  records: [grenades],
  entries: [scatters],
  prompts: [blastPrompt],
  briefs,
  sequels: [grenadeLands, blastHarms],
  listeners: [
    on(sceneStopping, (tx) => tx.all(grenades).forEach(({ id }) => tx.remove(grenades, id))),

    on(roundEnded, fusesRunOut),
    on(fightEnding, fusesRunOut),
    on(fightEnded, clearSpent),
  ],
});
