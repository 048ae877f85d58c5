import { refuse } from "@/rules/core/refusal";
import { sum, type Dice } from "../dice";
import { calculate, exactOrRefuse, holds, type Handful, type Term } from "./expression";
import { DICE_LIMITS } from "./limits";
import { parseExpression } from "./parser";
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

function rollHandful(handful: Handful, rollDie: RollDie): RolledSide {
  const { count, sides, explodes, keep } = handful;
  const dice: RolledDie[] = [];
  for (let left = count; left > 0;) {
    const face = rollDie(handful);
    const exploded = explodes && face === sides;
    dice.push({ face, kept: true, exploded });
    if (!exploded) left--;
  }
  if (keep) {
    const direction = keep.which === "highest" ? -1 : 1;
    const bestFirst = dice.toSorted((a, b) => direction * (a.face - b.face));
    for (const die of bestFirst.slice(keep.count)) die.kept = false;
  }
  const total = sum(dice.filter((die) => die.kept).map((die) => die.face));
  return { parts: [{ kind: "dice", count, sides, explodes, keep, dice, total }], total };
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

export function rollExpression(expression: string, dice: Dice): ExpressionRoll {
  const { term, comparison, comment } = parseExpression(expression);
  const spend = createBudget();
  termRange(term, spend);
  if (comparison) termRange(comparison.target, spend);

  const rollDie = countingDice(dice);
  const rolled = rollTerm(term, rollDie);
  if (!comparison) return { expression, ...rolled, comparison: null, comment };

  const { comparator } = comparison;
  const target = rollTerm(comparison.target, rollDie);
  const success = holds(comparator, rolled.total, target.total);
  return { expression, ...rolled, comparison: { comparator, ...target, success }, comment };
}
