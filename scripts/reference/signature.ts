import { z } from "zod";

type Shape = z.core.JSONSchema.JSONSchema;
type MaybeShape = Shape | boolean | undefined;

/** Bounds past this are only those of the number type. */
const UNBOUNDED = 1e12;

export function jsonSchema(schema: z.ZodType): Shape {
  return z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
}

function range({ minimum, maximum, exclusiveMinimum }: Shape): string {
  const [least, most] = [minimum ?? exclusiveMinimum, maximum].map((bound) =>
    typeof bound === "number" && Math.abs(bound) < UNBOUNDED ? bound : "",
  );
  return least === "" && most === "" ? "" : ` ${least}…${most}`;
}

/** Each field of an object, as `name?: type = default`. */
export function fieldsOf({ properties = {}, required = [] }: Shape): string[] {
  return Object.entries(properties).map(([name, field]) => {
    const given = typeof field === "object" ? field.default : undefined;
    const usual = given === undefined ? "" : ` = ${JSON.stringify(given)}`;
    return `${name}${required.includes(name) ? "" : "?"}: ${signature(field)}${usual}`;
  });
}

/** A schema on one line, much as TypeScript would write it. */
export function signature(shape: MaybeShape): string {
  if (typeof shape !== "object") return "any";
  const branches = shape.anyOf ?? shape.oneOf;
  if (branches) return branches.map(signature).join(" | ");
  const values = shape.enum ?? (shape.const === undefined ? undefined : [shape.const]);
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  switch (shape.type) {
    case "integer":
    case "number":
      return `${shape.type}${range(shape)}`;
    case "array": {
      const items = shape.prefixItems ?? [shape.items].flat();
      const most =
        shape.maxItems === undefined || shape.prefixItems ? "" : `; up to ${shape.maxItems}`;
      return `[${items.map(signature).join(", ")}${most}]`;
    }
    case "object":
      return shape.properties
        ? `{${fieldsOf(shape).join(", ")}}`
        : `{[${signature(shape.propertyNames)}]: ${signature(shape.additionalProperties)}}`;
    default:
      return [shape.type ?? "any"].flat().join(" | ");
  }
}
