import { on } from "@/rules/core/events";
import { phrase } from "@/rules/core/phrase";
import type { Table } from "@/rules/core/table";
import { defineTopic } from "@/rules/core/topic";
import { openCard } from "../checks/card";
import { fightEnded, fightEnding, roundEnded } from "../rounds/fight";
import { blastPrompt, explode } from "./blast";
import { grenades, scatters } from "./grenade";
import { grenadeLands, throwGrenade } from "./throw";

function clearSpent(table: Table): void {
  for (const { id, live } of table.all(grenades)) if (!live) table.remove(grenades, id);
}

function fusesRunOut(table: Table): void {
  clearSpent(table);
  for (const { id } of table.all(grenades).sort((a, b) => a.thrown - b.thrown)) {
    // An earlier blast may have ended the fight, and so set off the rest already.
    const grenade = table.find(grenades, id);
    if (!grenade?.live) continue;
    const title = phrase("grenade-explodes");
    explode(
      table,
      grenade,
      openCard(table, { actor: grenade.thrower, title, audience: "all" }),
      null,
    );
  }
}

export const grenadesTopic = defineTopic({
  commands: [throwGrenade],
  records: [grenades],
  entries: [scatters],
  prompts: [blastPrompt],
  sequels: [grenadeLands],
  listeners: [
    on(roundEnded, fusesRunOut),
    on(fightEnding, fusesRunOut),
    on(fightEnded, clearSpent),
  ],
});
