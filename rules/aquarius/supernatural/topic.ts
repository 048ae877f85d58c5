import { characterLeaving } from "@/rules/core/characters/create";
import { isAble } from "@/rules/core/characters/player";
import { on } from "@/rules/core/events";
import { cancelPrompts } from "@/rules/core/prompts/ask";
import type { Transaction } from "@/rules/core/transaction";
import { defineTopic } from "@/rules/core/topic";
import { actionEnding } from "@/rules/core/transaction";
import { clockMoved } from "../time/clock";
import { died } from "../damage/inflict";
import { afterStress, stressPsychic } from "./breakdown";
import { briefs } from "./briefs";
import {
  abandonRitual,
  afterCasting,
  beginRitual,
  castRitual,
  dropRite,
  keepRitual,
} from "./casting";
import { contacts, dropContacts } from "./contact";
import { afterElement, askForHelp, helpPrompt, performElement, skipElement } from "./elements";
import { grimoire } from "./grimoire";
import { afterStudy, learnRitual } from "./learning";
import { afterMending, mendWound } from "./mending";
import { offerPrayer, prayerPrompt } from "./prayer";
import { afterPower, callOnPower, effortPrompt, termsPrompt } from "./psychic";
import { rites } from "./rite";
import { effectTable, prayerTable, reachTable, telepathySettings } from "./tables";
import { affectMind, afterTelepathy, makeContact, releaseMind } from "./telepathy";
import { eraseRitual, verifyRituals, writeRitual } from "./writing";

function letGo(tx: Transaction, { characterId }: { characterId: string }): void {
  const pleas: string[] = [prayerPrompt.kind, termsPrompt.kind];
  cancelPrompts(tx, (prompt) => prompt.characterId === characterId && pleas.includes(prompt.kind));
  tx.acrossScenes(() =>
    dropContacts(tx, ({ telepathId, targetId }) => [telepathId, targetId].includes(characterId)),
  );
  for (const { id, leaderId } of tx.all(rites)) {
    if (leaderId === characterId) dropRite(tx, id);
  }
}

export const supernaturalTopic = defineTopic({
  commands: [
    writeRitual,
    eraseRitual,
    learnRitual,
    beginRitual,
    performElement,
    askForHelp,
    skipElement,
    keepRitual,
    abandonRitual,
    castRitual,
    offerPrayer,
    callOnPower,
    stressPsychic,
    makeContact,
    affectMind,
    releaseMind,
    mendWound,
  ],
  records: [grimoire, rites, contacts],
  ruleTables: [prayerTable, reachTable, effectTable],
  settings: [telepathySettings],
  prompts: [helpPrompt, prayerPrompt, termsPrompt, effortPrompt],
  briefs,
  sequels: [
    afterStudy,
    afterElement,
    afterCasting,
    afterPower,
    afterStress,
    afterTelepathy,
    afterMending,
  ],
  listeners: [
    on(actionEnding, (tx) => dropContacts(tx, ({ telepathId }) => !isAble(tx, telepathId))),
    on(died, letGo),
    on(characterLeaving, letGo),
    on(clockMoved, (tx, { now }) => dropContacts(tx, ({ until }) => until <= now)),
  ],
  ruleRecords: [grimoire],
  verify: verifyRituals,
});
