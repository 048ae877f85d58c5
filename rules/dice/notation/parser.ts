import { refuse } from "@/rules/core/refusal";
import { Cursor } from "./cursor";
import { exactOrRefuse, type Expression, type Operator, type Term } from "./expression";
import { DICE_LIMITS } from "./limits";
import { takeModifiers } from "./modifiers";
import {
  atEnd,
  COMMENT_MARK,
  COMPARISONS,
  DIE,
  expectNumber,
  FACTORS,
  NEXT_ROLL,
  REPEAT,
  SIGNS,
} from "./spellings";
import { createBudget, termRange } from "./term-odds";
import { takeRemark } from "./words";

/** «+4 к 3 дверям» may be 4d3, or words. */
const DIE_OR_WORD = /(?<=\s)[кд]\s+\d+\s+\p{L}{3}/iuy;

type Rolls = [Expression, ...Expression[]];

class Parser {
  private readonly spend = createBudget();
  private depth = 0;
  private dice = 0;
  private rolls = 0;
  /** Of the roll that is being read. */
  private times = 1;
  private comment: string | null = null;

  constructor(private readonly cursor: Cursor) {}

  all(): Rolls {
    const { cursor } = this;
    if (atEnd(cursor)) refuse("dice-empty", { position: 1 });
    const rolls: Rolls = [this.roll()];
    while (cursor.take(NEXT_ROLL)) rolls.push(this.roll());
    if (cursor.peek(/!=/y)) refuse("dice-not-equal", { position: cursor.position });
    if (cursor.rest !== "") cursor.refuse("dice-unexpected");
    // Such as `1,5d6`, where the comma is a decimal one.
    if (rolls.length > 1 && !rolls[0].hasDice) refuse("dice-empty", { position: 1 });
    return rolls;
  }

  private roll(): Expression {
    const { cursor, dice: before } = this;
    const { position } = cursor;
    const repeat = cursor.take(REPEAT);
    this.times = parseInt(repeat ?? "1", 10);
    this.rolls += this.times;
    const limit = DICE_LIMITS.rolls;
    if (this.times < 1 || this.rolls > limit) refuse("dice-rolls", { limit, position });

    const start = cursor.position - 1;
    this.comment = null;
    const term = this.sum();
    const comparator = cursor.takeOneOf(COMPARISONS);
    const comparison = comparator ? { comparator, target: this.sum() } : null;
    const marked = cursor.take(COMMENT_MARK) && cursor.take(/.*/sy)?.trim();
    const comment = [this.comment, marked].filter(Boolean).join(" ") || null;
    const isAlone = this.rolls === 1 && !repeat && cursor.rest === "";
    const text = isAlone ? cursor.text : cursor.text.slice(start, cursor.offset).trim();
    return { text, times: this.times, hasDice: this.dice > before, term, comparison, comment };
  }

  private sum(): Term {
    return this.chain(SIGNS, () => this.chain(FACTORS, () => this.factor()));
  }

  private chain(operators: ReadonlyArray<readonly [Operator, RegExp]>, operand: () => Term): Term {
    let left = operand();
    for (;;) {
      const { position } = this.cursor;
      const operator = this.cursor.takeOneOf(operators);
      if (!operator) return left;
      left = { kind: "operation", operator, left, right: operand(), position };
    }
  }

  private factor(): Term {
    const sign = this.cursor.takeOneOf(SIGNS);
    const inner = this.labelled(this.unsigned());
    return sign === "-" ? { kind: "negation", inner } : inner;
  }

  /** Words at the very end are the roll's comment. Any others name the part before them. */
  private labelled(inner: Term): Term {
    const { cursor } = this;
    const remark = takeRemark(cursor);
    if (!remark) return inner;
    if (remark.square || !(atEnd(cursor) || cursor.peek(NEXT_ROLL))) {
      return this.labelled({ kind: "labelled", inner, label: remark.text });
    }
    this.comment = remark.text;
    return inner;
  }

  private unsigned(): Term {
    const { cursor } = this;
    const { position } = cursor;
    if (cursor.peek(DIE_OR_WORD)) cursor.refuse("dice-die-or-word");
    if (cursor.peek(DIE)) return this.handful({ kind: "number", value: 1 }, position);
    const term: Term = cursor.peek(/\(/y)
      ? this.brackets()
      : { kind: "number", value: expectNumber(cursor) };
    if (cursor.peek(DIE_OR_WORD)) cursor.refuse("dice-die-or-word");
    if (cursor.peek(DIE)) return this.handful(term, position);
    if (cursor.take(/(?<!\s)[dдкkв]\s*$/iuy)) expectNumber(cursor);
    if (term.kind === "number") exactOrRefuse(term.value, position);
    return term;
  }

  private brackets(): Term {
    const { cursor } = this;
    const { position } = cursor;
    const limit = DICE_LIMITS.depth;
    cursor.skip(1);
    if (++this.depth > limit) refuse("dice-too-deep", { limit, position });
    const inner = this.sum();
    if (atEnd(cursor)) refuse("dice-unclosed-bracket", { position });
    if (!cursor.take(/\)/y)) cursor.refuse("dice-unexpected");
    this.depth--;
    return { kind: "brackets", inner };
  }

  private handful(count: Term, position: number): Term {
    const { cursor } = this;
    const { min, max } = termRange(count, this.spend);
    if (min < 1) refuse("dice-none", { position });
    this.dice += max * this.times;
    if (this.dice > DICE_LIMITS.dice)
      refuse("dice-too-many", { limit: DICE_LIMITS.dice, position });

    cursor.take(DIE);
    const fate = cursor.take(/[fфа]/iuy) !== undefined;
    const die = { sides: fate ? 3 : this.sides(), fate };
    const handful = { kind: "dice", ...die, ...takeModifiers(cursor, die, min), position } as const;
    return min === max ? { ...handful, count: min } : { kind: "counted", count, handful };
  }

  private sides(): number {
    const { cursor } = this;
    if (cursor.take(/%/y)) return 100;
    const { position } = cursor;
    const sides: Term = cursor.peek(/\(/y)
      ? this.brackets()
      : { kind: "number", value: expectNumber(cursor) };
    const { min, max } = termRange(sides, this.spend);
    const limit = DICE_LIMITS.sides;
    if (min < 1 || max > limit) refuse("dice-sides", { limit, position });
    if (min !== max) refuse("dice-rolled-sides", { position });
    return min;
  }
}

export function parseRolls(text: string): Rolls {
  const limit = DICE_LIMITS.characters;
  if (text.length > 2 * limit || Array.from(text).length > limit) {
    refuse("dice-too-long", { limit, position: limit + 1 });
  }
  return new Parser(new Cursor(text)).all();
}
