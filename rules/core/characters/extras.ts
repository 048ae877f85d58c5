import type { Reader } from "../records/reader";
import { type Character, characters } from "./character";
import { stemOf } from "./create";

/** "Guard", and "Cultist 3" among cultists, are extras. Anyone else, "Agent 47" too, may be wanted again. */
export function isNamed(reader: Reader, { name, template, stance }: Character): boolean {
  const stock = reader.ruleset.templates(reader).find(({ id }) => id === template)?.name ?? {};
  const stem = stemOf(name);
  const isKin = (other: Character): boolean => other.name !== name && stemOf(other.name) === stem;
  const oneOfMany = stem !== name && reader.everywhere.all(characters).some(isKin);
  return stance !== "hostile" || !(oneOfMany || Object.values(stock).includes(stem));
}
