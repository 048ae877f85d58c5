import { isObject } from "@/rules/core/json";
import type { Chance } from "./chance";

/** A record, an entry or a template: anything whose values a command might name. */
export interface Source {
  kind: string;
  id: string;
  data: unknown;
}

export type ValueType = "string" | "number" | "object";
type Values = Map<string, unknown[]>;

/** A place in the state where values of one type are found, such as `character.sheet.guns.id`. */
interface Place {
  kind: string;
  path: string;
  type: ValueType;
  words: string[];
}

const ID_SHAPE = /^[\w-]{16}$/;
const LESSON = 4;

function wordsOf(name: string): string[] {
  return name
    .split(/(?=[A-Z])|[-.]/)
    .map((word) => word.toLowerCase().replace(/s$/, ""))
    .filter((word) => word !== "");
}

function collect(values: Values, path: string, value: unknown): void {
  if (Array.isArray(value)) return value.forEach((item) => collect(values, path, item));
  if (value === null) return;
  const key = `${typeof value} ${path}`;
  values.set(key, values.get(key) ?? []);
  values.get(key)?.push(value);
  if (!isObject(value)) return;
  for (const [name, inner] of Object.entries(value)) {
    collect(values, `${path}.key`, name);
    collect(values, ID_SHAPE.test(name) ? path : `${path}.${name}`, inner);
  }
}

/** A first guess, from the names alone, at whether a place holds what a field wants. */
function likeness(field: string, { kind, path, words }: Place): number {
  const wanted = wordsOf(field);
  const [last = "", beforeLast = ""] = words.toReversed();
  const names = last === "id" || last === "key";
  if (names && wanted.includes(beforeLast)) return path === `${kind}.id` ? 40 : 15;
  if (path.endsWith(`.${field}`)) return 6;
  if (path === "character.id") return wanted.includes("id") ? 15 : 1;
  if (wanted.includes(last) && last !== "id") return 2;
  return last === "id" ? 0.3 : 0;
}

/**
 * The values in a campaign, by where they stand. It knows nothing of any game: it learns which
 * places suit which fields from the commands that are accepted.
 */
export class Lexicon {
  private readonly places = new Map<string, Place>();
  private readonly read = new WeakMap<object, Values>();
  private readonly guesses = new Map<string, { seen: number; places: Map<Place, number> }>();
  private shelves = new Map<string, Values[]>();
  private drawn: { places: Map<Place, number>; place: Place; from: Values }[] = [];

  constructor(private readonly chance: Chance) {}

  see(sources: Iterable<Source>): void {
    this.shelves = new Map();
    for (const source of sources) {
      const shelf = this.shelves.get(source.kind) ?? [];
      this.shelves.set(source.kind, shelf);
      shelf.push(this.valuesOf(source));
    }
  }

  beginCommand(): void {
    this.drawn = [];
  }

  commandAccepted(): void {
    for (const { places, place } of this.drawn) {
      places.set(place, Math.min(60, (places.get(place) ?? 0) + LESSON));
    }
  }

  /** `slot` names the command and the field together. Undefined if nothing suits. */
  draw(slot: string, field: string, type: ValueType): unknown {
    const places = this.placesFor(slot, field, type);
    const place = this.chance.weighted([...places], ([, weight]) => weight)?.[0];
    if (!place) return undefined;
    const key = `${type} ${place.path}`;
    const holders = this.shelves.get(place.kind)?.filter((values) => values.has(key)) ?? [];
    // A gun is likelier to be accepted if it is one of the shooter's.
    const related = this.drawn.find(({ from }) => holders.includes(from))?.from;
    const isPart = place.path !== `${place.kind}.id`;
    const from =
      related && isPart && this.chance.happens(0.9) ? related : this.chance.pick(holders);
    if (!from) return undefined;
    this.drawn.push({ places, place, from });
    return this.chance.pick(from.get(key) ?? []);
  }

  private placesFor(slot: string, field: string, type: ValueType): Map<Place, number> {
    const guess = this.guesses.get(`${type} ${slot}`) ?? { seen: 0, places: new Map() };
    this.guesses.set(`${type} ${slot}`, guess);
    if (guess.seen === this.places.size) return guess.places;
    for (const place of [...this.places.values()].slice(guess.seen)) {
      const weight = place.type === type ? likeness(field, place) : 0;
      if (weight > 0) guess.places.set(place, weight);
    }
    guess.seen = this.places.size;
    return guess.places;
  }

  private valuesOf(source: Source): Values {
    const identity = isObject(source.data) ? source.data : source;
    const known = this.read.get(identity);
    if (known) return known;

    const { kind, id, data } = source;
    const values: Values = new Map();
    collect(values, kind, { id, ...(isObject(data) ? data : { rows: data }) });
    if ("rev" in source) collect(values, `${kind}.rev`, source.rev);
    for (const key of values.keys()) {
      const [type, path = ""] = key.split(" ");
      if (this.places.has(key) || (type !== "string" && type !== "number" && type !== "object")) {
        continue;
      }
      this.places.set(key, { kind, path, type, words: wordsOf(path) });
    }
    this.read.set(identity, values);
    return values;
  }
}
