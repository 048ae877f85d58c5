import { refuse } from "@/rules/core/refusal";
import {
  COMPARATORS,
  exactOrRefuse,
  type Expression,
  type Handful,
  type Keep,
  type Operator,
  type Term,
} from "./expression";
import { DICE_LIMITS } from "./limits";
import { tokenize, type Source, type Token } from "./tokens";

class Parser {
  private index = 0;
  private depth = 0;
  private dice = 0;

  constructor(private readonly source: Source) {}

  expression(): Expression {
    if (this.source.tokens.length === 0) refuse("dice-empty", { position: 1 });
    const term = this.sum();
    const comparator = this.takeOneOf(COMPARATORS);
    const comparison = comparator ? { comparator, target: this.sum() } : null;
    this.expect("end");
    return { term, comparison, comment: this.source.comment };
  }

  private sum(): Term {
    return this.chain(["+", "-"], () => this.chain(["*", "/"], () => this.factor()));
  }

  private chain(operators: readonly Operator[], operand: () => Term): Term {
    let left = operand();
    for (;;) {
      const { position } = this.next;
      const operator = this.takeOneOf(operators);
      if (!operator) return left;
      left = { kind: "operation", operator, left, right: operand(), position };
    }
  }

  private factor(): Term {
    const sign = this.takeOneOf(["+", "-"]);
    const inner = this.unsigned();
    return sign === "-" ? { kind: "negation", inner } : inner;
  }

  private unsigned(): Term {
    const { position } = this.next;
    if (this.take("(")) return this.brackets(position);
    if (this.take("d")) return this.handful(1, position);
    const value = Number(this.expect("number").text);
    if (this.take("d")) return this.handful(value, position);
    return { kind: "number", value: exactOrRefuse(value, position) };
  }

  private brackets(position: number): Term {
    const limit = DICE_LIMITS.depth;
    if (++this.depth > limit) refuse("dice-too-deep", { limit, position });
    const inner = this.sum();
    if (this.next.symbol === "end") refuse("dice-unclosed-bracket", { position });
    this.expect(")");
    this.depth--;
    return { kind: "brackets", inner };
  }

  private handful(count: number, position: number): Handful {
    if (count === 0) refuse("dice-none", { position });
    this.dice += count;
    if (this.dice > DICE_LIMITS.dice)
      refuse("dice-too-many", { limit: DICE_LIMITS.dice, position });

    const sides = this.sides();
    const explodesFirst = this.explosion(sides);
    const keep = this.keep(count);
    const explodes = explodesFirst || this.explosion(sides);
    return { kind: "dice", count, sides, explodes, keep, position };
  }

  private sides(): number {
    if (this.take("%")) return 100;
    const { text, position } = this.expect("number");
    const sides = Number(text);
    const limit = DICE_LIMITS.sides;
    if (sides < 1 || sides > limit) refuse("dice-sides", { limit, position });
    return sides;
  }

  private explosion(sides: number): boolean {
    const mark = this.take("!");
    if (mark && sides === 1) refuse("dice-endless", { position: mark.position });
    return mark !== null;
  }

  private keep(rolled: number): Keep | null {
    const mark = this.take("kh") ?? this.take("kl");
    if (!mark) return null;
    const count = Number(this.take("number")?.text ?? 1);
    if (count < 1 || count > rolled) refuse("dice-keep", { rolled, position: mark.position });
    return { which: mark.symbol === "kh" ? "highest" : "lowest", count };
  }

  private get next(): Token {
    return this.source.tokens[this.index] ?? this.source.end;
  }

  private take(symbol: string): Token | null {
    const token = this.next;
    if (token.symbol !== symbol) return null;
    this.index++;
    return token;
  }

  private takeOneOf<Sign extends string>(symbols: readonly Sign[]): Sign | undefined {
    return symbols.find((symbol) => this.take(symbol) !== null);
  }

  private expect(symbol: string): Token {
    const token = this.take(symbol);
    if (token) return token;
    const { position, text: found } = this.next;
    if (this.next.symbol === "end") refuse("dice-unfinished", { position });
    return refuse("dice-unexpected", { position, found });
  }
}

export function parseExpression(text: string): Expression {
  return new Parser(tokenize(text)).expression();
}
