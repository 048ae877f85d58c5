import { z } from "zod";
import { RULESET_IDS, rulesetOf } from "@/rules/registry";
import { appRouter } from "@/server/trpc/root";

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Each place in an input, such as `zone:fight.start ambush by`, and whether it must be given. */
export type Inputs = Record<string, "required" | "optional">;

const isSchema = (part: unknown): part is JsonSchema => typeof part === "object" && part !== null;

/** Tells the members of a union of objects apart, by a fixed field or else by those required. */
function variantName({ properties = {}, required = [] }: JsonSchema): string {
  const fixed = Object.values(properties).filter(isSchema);
  return `(${fixed.find((field) => "const" in field)?.const ?? required.join()})`;
}

function* placesIn(schema: JsonSchema, path: string): Generator<[string, Inputs[string]]> {
  for (const value of schema.enum ?? ("const" in schema ? [schema.const] : [])) {
    yield [`${path} =${value}`, "optional"];
  }
  for (const [name, field] of Object.entries(schema.properties ?? {})) {
    yield [`${path} ${name}`, schema.required?.includes(name) ? "required" : "optional"];
    if (isSchema(field)) yield* placesIn(field, `${path} ${name}`);
  }
  if (isSchema(schema.items)) yield* placesIn(schema.items, path);
  const members = schema.anyOf ?? schema.oneOf ?? [];
  const several = members.filter(({ properties }) => properties).length > 1;
  for (const member of members) {
    const named = several && member.properties ? `${path} ${variantName(member)}` : path;
    if (named !== path) yield [named, "optional"];
    yield* placesIn(member, named);
  }
}

export function inputsOf(name: string, ...schemas: z.ZodType[]): Inputs {
  const places = schemas.flatMap((schema) => [
    ...placesIn(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }), name),
  ]);
  return Object.fromEntries([[name, "optional"], ...places]);
}

/** All that a script may send: procedures, commands, answers to prompts and standing orders. */
export function publicInputs(): Inputs {
  const procedures = Object.entries(appRouter._def.procedures).map(([path, procedure]) => {
    const { type, inputs } = Object(procedure)._def;
    return inputsOf(`${type}:${path}`, ...inputs);
  });
  const games = RULESET_IDS.flatMap((id) => {
    const { commands, prompts, standingOrders } = rulesetOf(id);
    return [
      ...[...commands.values()]
        .filter(({ who }) => who !== "server")
        .map(({ type, schema }) => inputsOf(`${id}:${type}`, schema)),
      ...[...prompts].map(([kind, { answer }]) => inputsOf(`${id}:answer:${kind}`, answer)),
      ...[...standingOrders].map(([name, { schema }]) => inputsOf(`${id}:order:${name}`, schema)),
    ];
  });
  return Object.assign({}, ...procedures, ...games);
}

/** What a script written against `then` can no longer do, or must now add. */
export function breaks(then: Inputs, now: Inputs): string[] {
  const gone = Object.keys(then).filter((place) => !(place in now));
  const demanded = Object.keys(now).filter((place) => {
    const parent = place.slice(0, place.lastIndexOf(" "));
    return now[place] === "required" && then[place] !== "required" && parent in then;
  });
  return [
    ...gone.map((place) => `${place} is gone`),
    ...demanded.map((place) => `${place} is now required`),
  ];
}
