import type { Localized } from "../localized";
import { defineSingleton, type Singleton } from "../records/kind";
import { type Fields, schemaOf, type ValuesOf } from "./fields";

/** A topic's per-campaign settings, stored as the record `settings.<name>`. */
export interface RuleSettings<Name extends string = string, Values = unknown> extends Singleton<
  `settings.${Name}`,
  Values,
  Values
> {
  name: Name;
  title: Localized;
  fields: Fields;
  /** For each setting, the id of the rule that explains it. */
  rules: Record<string, string>;
  /** The settings whose default is the game's own; the other defaults are house values. */
  book?: readonly string[];
}

export function defineSettings<const Name extends string, Of extends Fields>(definition: {
  name: Name;
  title: Localized;
  fields: Of;
  defaults: NoInfer<ValuesOf<Of>>;
  rules: Record<keyof NoInfer<Of>, string>;
  book?: readonly (keyof NoInfer<Of> & string)[];
}): RuleSettings<Name, ValuesOf<Of>> {
  const { defaults, ...facts } = definition;
  const record = defineSingleton({
    kind: `settings.${facts.name}`,
    schema: schemaOf(facts.fields),
    initial: defaults,
    view: (values) => values,
  });
  return { ...facts, ...record };
}
