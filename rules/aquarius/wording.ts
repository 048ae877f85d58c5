import { worded, type Wording } from "@/rules/core/entries/wording";
import { coreWording } from "@/rules/core/wording";
import type { Awards } from "./development/award";
import type { SheetEdits } from "./development/edit-entry";
import { awardText, editText } from "./development/entry-text";
import type { LineUps } from "./chase/line-up";
import type { Cards } from "./checks/card";
import { cardText } from "./checks/card-text";
import type { Scatters } from "./grenades/grenade";
import { scatterText } from "./grenades/scatter-text";
import type { Summaries } from "./time/summary";
import { summaryText } from "./time/summary-text";

export const wording: Wording = {
  ...coreWording,
  ...worded<Cards>("card", cardText),
  ...worded<Awards>("award", awardText),
  ...worded<SheetEdits>("sheet-edit", editText),
  ...worded<Scatters>("scatter", scatterText),
  ...worded<Summaries>("time-passed", summaryText),
  ...worded<LineUps>("chase-start", ({ title, rolls }, { t }) => {
    const totals = rolls.map(({ actor, total }) => `${actor.name} ${total}`).join(", ");
    return `${title || t("chase.title")}, ${t("chase.initiative")}: ${totals}`;
  }),
};
