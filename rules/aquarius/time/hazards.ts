import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce, type Tone } from "@/rules/core/entries/notice";
import { type Phrase, phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters, type Figure } from "../characters/sheet";
import { requireNotDead } from "../wounds/ability";
import { attend } from "./alarms";
import { YEAR } from "./calendar";
import { BURNS, isBurn } from "./dues";
import { NEEDS } from "./needs";
import { startTimer } from "./upkeep";

export const victimsSchema = z.array(idSchema).min(1).max(50);

export function victimsOf(tx: Transaction, ids: readonly string[]): Figure[] {
  const victims = [...new Set(ids)].map((id) => targetCharacter(tx, characters, id));
  for (const victim of victims) requireNotDead(victim);
  return victims;
}

/** One line for those in the open, and one for each who is hidden. */
function report(
  tx: Transaction,
  victims: Figure[],
  tone: Tone,
  news: (who: Figure[]) => Phrase,
): Phrase {
  const open = victims.filter(({ hidden }) => !hidden);
  const groups = [open, ...victims.filter(({ hidden }) => hidden).map((victim) => [victim])];
  for (const group of groups.filter(({ length }) => length > 0)) {
    announce(tx, news(group), { tone, audience: audienceFor(...group) });
  }
  return news(victims);
}

function named(victims: readonly Figure[]): { names: string } {
  return { names: victims.map(({ name }) => name).join(", ") };
}

export const ignite = defineAction({
  type: "hazard.fire",
  who: "gm",
  input: { characterIds: victimsSchema, dice: whole(1, 100) },
  run(tx, { characterIds, dice }) {
    const victims = victimsOf(tx, characterIds);
    for (const { id } of victims) {
      attend(tx, id, (sheet, now) => void (sheet.fire = { ...startTimer(now), dice }));
    }
    return report(tx, victims, "harm", (who) =>
      phrase("hazard-began", { hazard: "fire", ...named(who) }),
    );
  },
});

export const splash = defineAction({
  type: "hazard.acid",
  who: "gm",
  input: {
    characterIds: victimsSchema,
    dice: whole(1, 100),
    rounds: whole(2, 3).default(2),
    ectoplasmic: z.boolean().default(false),
  },
  run(tx, { characterIds, dice, rounds, ectoplasmic }) {
    const victims = victimsOf(tx, characterIds);
    const acid = { dice: ectoplasmic ? 2 * dice : dice, rounds };
    for (const { id } of victims) {
      attend(tx, id, (sheet, now) => void (sheet.acid = { ...startTimer(now), ...acid }));
    }
    return report(tx, victims, "harm", (who) =>
      phrase("hazard-began", { hazard: "acid", ...named(who) }),
    );
  },
});

/** `already` is how many seconds they have gone without so far. */
export const deprive = defineAction({
  type: "hazard.deprive",
  who: "gm",
  input: { characterIds: victimsSchema, need: z.enum(NEEDS), already: whole(0, YEAR).default(0) },
  run(tx, { characterIds, need, already }) {
    const victims = victimsOf(tx, characterIds);
    for (const { id, name, sheet: was } of victims) {
      if (was.without[need]) refuse("already-without", { name, need }, "conflict");
      if (was.life !== "alive") refuse("has-no-needs", { name });
      attend(tx, id, (sheet, now) => {
        sheet.without[need] = { since: now - already, last: now };
      });
    }
    return report(tx, victims, "plain", (who) =>
      phrase("hazard-began", { hazard: need, ...named(who) }),
    );
  },
});

export const endHazard = defineAction({
  type: "hazard.end",
  who: "gm",
  input: { characterIds: victimsSchema, hazard: z.enum([...BURNS, ...NEEDS]) },
  run(tx, { characterIds, hazard }) {
    const victims = victimsOf(tx, characterIds).filter(({ sheet }) =>
      isBurn(hazard) ? sheet[hazard] : sheet.without[hazard],
    );
    if (victims.length === 0) refuse("no-such-hazard", {}, "conflict");
    for (const { id } of victims) {
      attend(tx, id, (sheet) => {
        if (isBurn(hazard)) sheet[hazard] = null;
        else sheet.without[hazard] = null;
      });
    }
    return report(tx, victims, "good", (who) => phrase("hazard-ended", { hazard, ...named(who) }));
  },
});
