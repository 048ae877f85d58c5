import type { ViewOf } from "@/rules/core/records/kind";
import type { Words } from "@/rules/core/words";
import { criticalsOf } from "../checks/check-text";
import type { Contests } from "./contest";

type Shown = ViewOf<Contests>;

type Row = Shown["rows"][number];

export function nameOf({ side, actor }: Row, { t }: Words): string {
  return side ? t(`fight.${side}`) : (actor?.name ?? t("table.someone"));
}

export function remarkOn({ success, rerolls }: Row, { t }: Words): string {
  if (success !== null) return t(success ? "fight.contest.spots" : "fight.contest.misses");
  return rerolls.length > 0 ? t("fight.contest.rerolled", { totals: rerolls.join(", ") }) : "";
}

export function contestText({ test, rows }: Shown, words: Words): string {
  const results = rows.map((row) =>
    [
      nameOf(row, words),
      String(row.roll.total),
      criticalsOf([row.roll], words),
      remarkOn(row, words),
    ]
      .filter(Boolean)
      .join(" "),
  );
  return `${words.t(`fight.contest.${test}`)}: ${results.join("; ")}`;
}
