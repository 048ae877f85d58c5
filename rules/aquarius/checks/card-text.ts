import type { Words } from "@/rules/core/words";
import type { CardView, DamageView, RollView } from "@/rules/aquarius/checks/card-view";
import type { Actor } from "@/rules/core/characters/actor";
import type { EntryView } from "@/rules/core/protocol";

export function nameOf(actor: Actor | null | undefined, { t }: Words): string {
  return actor?.name ?? t("table.someone");
}

/** Whose card it is: the one who acts or, with nobody acting, the one who suffers. */
export function subjectOf(card: CardView): Actor | null | undefined {
  return "actor" in card ? card.actor : card.target;
}

export function deedOf(card: CardView, words: Words): string {
  const title = words.phrase(card.title);
  return "actor" in card && "target" in card ? `${title} → ${nameOf(card.target, words)}` : title;
}

export function woundOf({ dealt, landed, burn }: DamageView, { t }: Words): string {
  if (!landed) return t(dealt ? "wounds.alreadyDead" : "wounds.row.none");
  const wound = t(`wounds.row.${landed}`);
  const moved = dealt && dealt.row !== landed ? t("wounds.overflowed", { wound }) : wound;
  return burn && landed !== "death" ? t("wounds.burnt", { wound: moved }) : moved;
}

const WORST_FIRST = ["death", "mortal", "heavy", "light", "scratch"] as const;

export function verdictOf(
  card: CardView,
  { t }: Words,
): { text: string; tone: "plain" | "amber" | "good" | "harm" } | null {
  const { roll, damage, verdict } = card;
  if (roll?.outcome === "pending") return { text: t("checks.deciding"), tone: "amber" };
  if (roll && roll.outcome !== "none") {
    const tone = roll.outcome === "success" ? "good" : "harm";
    return { text: t(`checks.verdict.${verdict}.${roll.outcome}`), tone };
  }
  if (damage.length === 0) return null;
  const worst = WORST_FIRST.find((row) => damage.some(({ landed }) => landed === row));
  const wasted = !worst && damage.some(({ dealt }) => dealt);
  const text = t(wasted ? "wounds.alreadyDead" : `wounds.row.${worst ?? "none"}`);
  return { text: text.charAt(0).toUpperCase() + text.slice(1), tone: worst ? "harm" : "plain" };
}

/** "vs 15". Against an opponent it is their total, or the floor under it. */
export function targetOf(
  { opponent, difficulty, secretDifficulty }: RollView,
  { t }: Words,
): string {
  const number = opponent ? Math.max(opponent.total, difficulty ?? 0) : difficulty;
  if (number !== null) return t("checks.vs", { number });
  return secretDifficulty ? t("checks.vs", { number: "?" }) : "";
}

export function cardText(card: CardView, words: Words): string {
  const { roll } = card;
  const faces = roll?.hand.dice && [
    ...roll.hand.dice.faces,
    ...roll.hand.dice.boosts.map(({ face }) => face),
  ];
  return [
    `${nameOf(subjectOf(card), words)}: ${deedOf(card, words)}`,
    card.question,
    roll &&
      `${faces ? `${faces.join(" + ")} = ` : ""}${roll.hand.total} ${targetOf(roll, words)}`.trim(),
    roll && verdictOf(card, words)?.text,
    roll?.ruled && words.t("checks.ruled"),
    ...card.damage.map(
      (blow) => `${nameOf(blow.target, words)}: ${woundOf(blow, words)} (${blow.total})`,
    ),
    ...card.lines.map((line) => words.phrase(line)),
  ]
    .filter(Boolean)
    .join(" · ");
}

function isCard(entry: EntryView): entry is EntryView<CardView> {
  return entry.kind === "card";
}

/** The card that an entry is, if it still stands. */
export function cardOn(entry: EntryView): CardView | undefined {
  return isCard(entry) && !entry.struck ? entry.view : undefined;
}

/** The roll on an entry that still stands, if it has one. */
export function rollOn(entry: EntryView): RollView | null {
  return cardOn(entry)?.roll ?? null;
}
