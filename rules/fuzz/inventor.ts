import { z } from "zod";
import { isObject } from "@/rules/core/json";
import { LIMITS } from "@/rules/core/limits";
import type { Chance } from "./chance";
import type { Habits } from "./habits";
import type { Lexicon } from "./lexicon";

type Shape = z.core.JSONSchema.JSONSchema;
type MaybeShape = Shape | boolean | undefined;

/** Every invented name and text starts so, which lets a test follow it. */
export const MARK = "Mk";
const ID_LENGTH = 100;
const AWKWARD = ["", " ", "\0", "\ud83d", "__proto__", "constructor", "'; --", "<b>{x}", "Пётр 🎲"];
const EXPRESSIONS = ["3d6+2", "2к6!>=8 # door", "4d6kh3", "d%/7", "d1!", "1000d6"];

const shapes = new WeakMap<z.ZodType, Shape>();

function shapeOf(schema: z.ZodType): Shape {
  const shape =
    shapes.get(schema) ?? z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  shapes.set(schema, shape);
  return shape;
}

/** Makes up values for a Zod schema: mostly likely ones, sometimes those at its very edges. */
export class Inventor {
  constructor(
    private readonly chance: Chance,
    private readonly lexicon: Lexicon,
    private readonly habits: Habits,
    /** For a field that takes anything, and by its name takes a command. */
    private readonly innerCommand: () => unknown,
  ) {}

  invent(schema: z.ZodType, slot: string): unknown {
    return this.value(shapeOf(schema), slot, "");
  }

  private value(shape: MaybeShape, slot: string, field: string): unknown {
    if (typeof shape !== "object") return this.anything(slot, field);
    const { chance } = this;
    const branches = shape.anyOf ?? shape.oneOf;
    if (branches) return this.value(this.habits.choose(`${slot}|`, branches), slot, field);
    if (shape.const !== undefined) return shape.const;
    if (shape.enum) return this.habits.choose(`${slot}=`, shape.enum);
    switch (Array.isArray(shape.type) ? chance.pick(shape.type) : shape.type) {
      case "null":
        return null;
      case "boolean":
        return this.habits.choose(`${slot}!`, [false, true]);
      case "integer":
      case "number":
        return this.number(shape, slot, field);
      case "string":
        return this.string(shape, slot, field);
      case "array":
        return this.array(shape, slot, field);
      case "object":
        return this.object(shape, slot, field);
      default:
        return this.anything(slot, field);
    }
  }

  private anything(slot: string, field: string): unknown {
    if (/command|attach|roll/i.test(field)) return this.innerCommand();
    const type = this.chance.pick(["object", "number", "string"] as const) ?? "object";
    return this.lexicon.draw(slot, field, type) ?? this.chance.between(0, 5);
  }

  private number(shape: Shape, slot: string, field: string): number {
    const { chance } = this;
    const { minimum = -1e9, maximum = 1e9 } = shape;
    const within = (value: number): number => Math.min(maximum, Math.max(minimum, value));
    if (chance.happens(0.02)) return chance.happens(0.5) ? minimum : maximum;
    const copies = this.habits.choose(`${slot}~`, [false, true]);
    const seen = copies ? this.lexicon.draw(slot, field, "number") : undefined;
    if (typeof seen === "number") return within(seen);
    const fraction = shape.type === "number" && chance.happens(0.1) ? 0.5 : 0;
    return within(
      chance.between(-1, this.habits.choose(`${slot}<`, [2, 4, 12, 100]) ?? 2) + fraction,
    );
  }

  private string({ maxLength = ID_LENGTH }: Shape, slot: string, field: string): unknown {
    const { chance } = this;
    if (chance.happens(0.01)) return chance.pick([...AWKWARD, "w".repeat(maxLength)]);
    if (field === "expression") return chance.pick(EXPRESSIONS);
    const free = maxLength > ID_LENGTH || maxLength === LIMITS.name;
    const seen = free ? undefined : this.lexicon.draw(slot, field, "string");
    return seen ?? `${free ? MARK : ""}${chance.id()}`.slice(0, maxLength);
  }

  private array(shape: Shape, slot: string, field: string): unknown[] {
    if (shape.prefixItems) return shape.prefixItems.map((item) => this.value(item, slot, field));
    const { minItems = 0, maxItems = 10 } = shape;
    const length = Math.min(
      maxItems,
      minItems + (this.habits.choose(`${slot}#`, [0, 0, 1, 1, 2, 3]) ?? 0),
    );
    const item = Array.isArray(shape.items) ? shape.items[0] : shape.items;
    return Array.from({ length }, () => this.value(item, slot, field));
  }

  private object(shape: Shape, slot: string, field: string): unknown {
    const { chance } = this;
    const { properties, required = [], propertyNames, additionalProperties } = shape;
    if (field !== "" && chance.happens(0.15)) {
      const seen = this.lexicon.draw(slot, field, "object");
      if (isObject(seen)) return seen;
    }
    if (!properties) {
      const some = (): string[] =>
        Array.from({ length: chance.between(0, 2) }, () =>
          String(this.value(propertyNames, `${slot}.key`, field)),
        );
      const names = required.length > 0 ? required : some();
      return Object.fromEntries(
        names.map((name) => [name, this.value(additionalProperties, `${slot}.*`, field)]),
      );
    }
    const isGiven = (name: string): boolean | undefined =>
      required.includes(name) ||
      this.habits.choose(
        `${slot}.${name}?`,
        name === "targetId" ? [false, true, true] : [false, false, false, true],
      );
    return Object.fromEntries(
      Object.entries(properties)
        .filter(([name]) => isGiven(name))
        .map(([name, inner]) => [name, this.value(inner, `${slot}.${name}`, name)]),
    );
  }
}
