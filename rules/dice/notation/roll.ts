import { refuse } from "@/rules/core/refusal";
import { sum, type Dice } from "../dice";
import {
  calculate,
  exactOrRefuse,
  FATE_OFFSET,
  holds,
  type Expression,
  type Handful,
  type Term,
} from "./expression";
import { isRerolled } from "./faces";
import { DICE_LIMITS } from "./limits";
import { parseRolls } from "./parser";
import type { ExpressionRoll, RolledDie, RolledPart, RolledSide } from "./roll-schema";
import { createBudget, termRange } from "./term-odds";

type RollDie = (handful: Handful) => number;

function countingDice(dice: Dice): RollDie {
  let rolled = 0;
  return ({ sides, position }) => {
    if (++rolled > DICE_LIMITS.dice) refuse("dice-too-many", { limit: DICE_LIMITS.dice, position });
    return dice.roll(sides);
  };
}

/** Every die that is thrown, in order. */
function throwDice(handful: Handful, rollDie: RollDie): RolledDie[] {
  const { count, sides, fate, explodes, reroll } = handful;
  const dice: RolledDie[] = [];
  for (let left = count; left > 0;) {
    const face = rollDie(handful);
    const mustStand = reroll?.once && dice.at(-1)?.rerolled;
    if (reroll && !mustStand && isRerolled(reroll, face)) {
      dice.push({ face, kept: false, exploded: false, rerolled: true });
      continue;
    }
    const exploded = explodes && face === sides;
    dice.push({ face: fate ? face - FATE_OFFSET : face, kept: true, exploded });
    if (!exploded) left--;
  }
  return dice;
}

function rollHandful(handful: Handful, rollDie: RollDie): RolledSide {
  const { count, sides, fate, explodes, keep, drop } = handful;
  const dice = throwDice(handful, rollDie);
  const chosen = keep ?? drop;
  if (chosen) {
    const direction = chosen.which === "highest" ? -1 : 1;
    const ranked = dice.filter((die) => die.kept).sort((a, b) => direction * (a.face - b.face));
    const leftOut = keep ? ranked.slice(chosen.count) : ranked.slice(0, chosen.count);
    for (const die of leftOut) die.kept = false;
  }
  const total = sum(dice.filter((die) => die.kept).map((die) => die.face));
  const rare = { ...(drop && { drop }), ...(fate && { fate }) };
  return { parts: [{ kind: "dice", count, sides, explodes, keep, ...rare, dice, total }], total };
}

function sign(symbol: Extract<RolledPart, { kind: "sign" }>["sign"]): RolledPart {
  return { kind: "sign", sign: symbol };
}

function rollTerm(term: Term, rollDie: RollDie): RolledSide {
  switch (term.kind) {
    case "number":
      return { parts: [{ kind: "number", value: term.value }], total: term.value };
    case "dice":
      return rollHandful(term, rollDie);
    case "counted": {
      const count = rollTerm(term.count, rollDie);
      const { parts, total } = rollHandful({ ...term.handful, count: count.total }, rollDie);
      return { parts: [...count.parts, sign("→"), ...parts], total };
    }
    case "labelled": {
      const { parts, total } = rollTerm(term.inner, rollDie);
      return { parts: [...parts, { kind: "label", text: term.label }], total };
    }
    case "brackets": {
      const { parts, total } = rollTerm(term.inner, rollDie);
      return { parts: [sign("("), ...parts, sign(")")], total };
    }
    case "negation": {
      const { parts, total } = rollTerm(term.inner, rollDie);
      return { parts: [sign("-"), ...parts], total: 0 - total };
    }
    case "operation": {
      const left = rollTerm(term.left, rollDie);
      const right = rollTerm(term.right, rollDie);
      return {
        parts: [...left.parts, sign(term.operator), ...right.parts],
        total: exactOrRefuse(calculate(term.operator, left.total, right.total), term.position),
      };
    }
  }
}

function rollOnce(roll: Expression, rollDie: RollDie): ExpressionRoll {
  const { text: expression, term, comparison, comment } = roll;
  const rolled = rollTerm(term, rollDie);
  if (!comparison) return { expression, ...rolled, comparison: null, comment };

  const { comparator } = comparison;
  const target = rollTerm(comparison.target, rollDie);
  const success = holds(comparator, rolled.total, target.total);
  return { expression, ...rolled, comparison: { comparator, ...target, success }, comment };
}

/** Every roll that the text asks for, in order. The limit on dice is for all of them together. */
export function rollTyped(text: string, dice: Dice): ExpressionRoll[] {
  const rolls = parseRolls(text);
  const spend = createBudget();
  for (const { term, comparison } of rolls) {
    termRange(term, spend);
    if (comparison) termRange(comparison.target, spend);
  }
  const rollDie = countingDice(dice);
  return rolls.flatMap((roll) =>
    Array.from({ length: roll.times }, (_, index) => ({
      ...rollOnce(roll, rollDie),
      ...(roll.times > 1 && { repeat: { number: index + 1, of: roll.times } }),
    })),
  );
}
