import { z } from "zod";
import { actingCharacter } from "@/rules/core/characters/access";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { type Phrase, phrase } from "@/rules/core/phrase";
import { definePrompt } from "@/rules/core/prompts/kind";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters, type Figure } from "../characters/sheet";
import { readyCharacter } from "../rounds/actions";
import { canAct, requireNotDead } from "../wounds/ability";
import { attend } from "./alarms";

export function fallAsleep(tx: Transaction, characterId: string): void {
  attend(tx, characterId, (sheet) => {
    if (sheet.awareness === "awake") sheet.awareness = "asleep";
  });
}

function tell(tx: Transaction, character: Figure, news: Phrase): void {
  announce(tx, news, { audience: audienceFor(character) });
}

/** Wakes a sleeper, as tired as before. */
export function rouse(tx: Transaction, characterId: string): void {
  const character = tx.get(characters, characterId);
  const { name, sheet } = character;
  if (sheet.awareness !== "asleep" || sheet.life === "dead") return;
  attend(tx, characterId, (draft) => void (draft.awareness = "awake"));
  tell(tx, character, phrase("woken", { name }));
}

export const sleepPrompt = definePrompt({
  kind: "sleep",
  data: z.object({ characterId: idSchema }),
  answer: z.enum(["sleep", "push-on"]),
  view: () => ({}),
  fallback: () => "sleep" as const,
  resolve(tx, { characterId }, answer) {
    const character = tx.get(characters, characterId);
    const { name, sheet } = character;
    if (!canAct(sheet)) return;
    if (answer === "sleep") {
      fallAsleep(tx, characterId);
      tell(tx, character, phrase("fell-asleep", { name }));
    } else {
      attend(tx, characterId, (draft) => void (draft.fatigue = sheet.fatigue + 1));
      tell(tx, character, phrase("stayed-awake", { name }));
    }
  },
});
export type SleepPrompt = typeof sleepPrompt;

export const startSleep = defineAction({
  type: "sleep.start",
  who: "player",
  input: { characterId: idSchema },
  run(tx, { characterId }) {
    const character = readyCharacter(tx, characterId);
    fallAsleep(tx, characterId);
    const news = phrase("fell-asleep", { name: character.name });
    tell(tx, character, news);
    return news;
  },
});

/** A player cannot wake their own sleeper, or a failed check would cost nothing. */
export const endSleep = defineAction({
  type: "sleep.end",
  who: "gm",
  input: { characterId: idSchema },
  run(tx, { characterId }) {
    const character = actingCharacter(tx, characters, characterId);
    requireNotDead(character);
    if (character.sheet.awareness !== "asleep") refuse("not-asleep", { name: character.name });
    rouse(tx, characterId);
    return phrase("woken", { name: character.name });
  },
});
