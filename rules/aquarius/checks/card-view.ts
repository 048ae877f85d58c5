import { type Actor, seenActor, showsDice } from "@/rules/core/characters/actor";
import type { Thrown } from "@/rules/core/entries/kind";
import type { Phrase } from "@/rules/core/phrase";
import { controls, type Viewer } from "@/rules/core/viewer";
import { sum } from "@/rules/dice/dice";
import type { Card, Damage, Hand, Roll } from "./card-schema";
import { totalOf } from "./total";
import { seesThrough, tellsMetres, withoutMetres } from "./veil";

/** Null stands for someone hidden. */
type Seen = Actor | null;

export interface HandView {
  actor: Seen;
  total: number;
  /** Null for an NPC's roll, of which players get only the total. */
  dice: Pick<Hand, "parts" | "faces" | "boosts"> | null;
}

export interface RollView extends Pick<Roll, "secretDifficulty" | "outcome" | "ruled"> {
  hand: HandView;
  opponent: HandView | null;
  difficulty: number | null;
  second: { label: string; difficulty: number } | null;
}

export interface DamageView extends Pick<Damage, "burn" | "dealt" | "landed"> {
  target: Seen;
  total: number;
  dice: Pick<Damage, "parts" | "faces"> | null;
}

export interface CardView extends Pick<Card, "title" | "question" | "verdict"> {
  /** Absent where the card has none. */
  actor?: Seen;
  target?: Seen;
  roll: RollView | null;
  damage: DamageView[];
  lines: Phrase[];
  /** For the GMs. */
  covers?: Card["covers"];
  /** A ruling on cover copied its faces from the card that it replaced. */
  copied?: true;
}

function handView(hand: Hand, viewer: Viewer): HandView {
  const { actor, parts, faces, boosts } = hand;
  return {
    actor: seenActor(actor, viewer),
    total: totalOf(hand),
    dice: showsDice(actor, viewer) ? { parts, faces, boosts } : null,
  };
}

function rollView(roll: Roll, viewer: Viewer): RollView {
  const { secretDifficulty, outcome, ruled, second } = roll;
  const open = !secretDifficulty || viewer.role === "gm";
  return {
    secretDifficulty,
    outcome,
    ruled,
    hand: handView(roll.hand, viewer),
    opponent: roll.opponent && handView(roll.opponent, viewer),
    difficulty: open ? roll.difficulty : null,
    second: open && second ? { label: second.label, difficulty: second.difficulty } : null,
  };
}

export function cardView(card: Card, viewer: Viewer): CardView {
  const { actor, target, title, question, verdict } = card;
  const inside = controls(viewer, actor ?? { seatId: null });
  // Release 0.1.0 stored no veil over a hidden attacker's card.
  const veiled = card.veil ? !seesThrough(viewer, card.veil) : !!actor?.hidden && !inside;
  const rollShown = inside || !veiled || !card.veil?.roll;
  return {
    title: veiled ? withoutMetres(title) : title,
    question,
    verdict,
    ...(viewer.role === "gm" && card.covers && { covers: card.covers }),
    ...(card.kept && { copied: true }),
    ...(actor && { actor: seenActor(actor, viewer) }),
    ...(target && { target: seenActor(target, viewer) }),
    roll: card.roll && rollShown ? rollView(card.roll, viewer) : null,
    damage: card.damage
      .filter((damage) => seenActor(damage.target, viewer) !== null)
      .map(({ target: hurt, parts, faces, burn, dealt, landed }) => ({
        burn,
        dealt,
        landed,
        target: seenActor(hurt, viewer),
        total: sum(faces),
        dice: showsDice(actor, viewer) ? { parts, faces } : null,
      })),
    lines: card.lines
      .filter((line) => (line.secret ? viewer.role === "gm" : inside || !line.private))
      .map(({ phrase }) => phrase)
      .filter((line) => !veiled || !tellsMetres(line)),
  };
}

export function thrownOn({ actor, roll, damage, copied }: CardView): Thrown[] {
  if (copied) return [];
  // A ruling copies the faces of the card that it replaces, and they were thrown only once.
  const hands = roll && !roll.ruled ? [roll.hand, roll.opponent] : [];
  const checks = hands.flatMap((hand) => {
    if (!hand?.dice) return [];
    const faces = [...hand.dice.faces, ...hand.dice.boosts.map(({ face }) => face)];
    return { seatId: hand.actor?.seatId ?? null, sides: 6, faces };
  });
  const blows = damage.flatMap(({ dice }) =>
    dice ? { seatId: actor?.seatId ?? null, sides: 6, faces: dice.faces } : [],
  );
  return [...checks, ...blows];
}
