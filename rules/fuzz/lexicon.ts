import { isObject } from "@/rules/core/json";
import type { Chance } from "./chance";
import { likeness } from "./likeness";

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
}

/** How well a place suits one field of one command. */
interface Suit {
  place: Place;
  guess: number;
  tried: number;
  found: number;
}

const ID_SHAPE = /^[\w-]{16}$/;

function collect(values: Values, path: string, value: unknown): void {
  if (Array.isArray(value)) return value.forEach((item) => collect(values, path, item));
  if (value === null) return;
  const key = `${typeof value} ${path}`;
  values.set(key, values.get(key) ?? []);
  values.get(key)?.push(value);
  if (!isObject(value)) return;
  for (const [name, inner] of Object.entries(value)) {
    if (path.includes(".")) collect(values, `${path}.key`, name);
    collect(values, ID_SHAPE.test(name) ? path : `${path}.${name}`, inner);
  }
}

/**
 * The values in a campaign, by where they stand. It learns which
 * places suit which fields from the commands that are accepted.
 */
export class Lexicon {
  private readonly places = new Map<string, Place>();
  private readonly read = new WeakMap<object, Values>();
  private readonly guesses = new Map<string, { seen: number; suits: Suit[] }>();
  private shelves = new Map<string, Values[]>();
  private drawn: { suit: Suit; from: Values }[] = [];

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

  /** Whether everything that the command named turned out to exist. */
  learn(found: boolean): void {
    for (const { suit } of this.drawn) {
      suit.tried++;
      if (found) suit.found++;
    }
  }

  /** `slot` names the command and the field together. Undefined if nothing suits. */
  draw(slot: string, field: string, type: ValueType): unknown {
    const suits = this.suitsFor(slot, field, type).filter(({ place }) =>
      this.shelves.has(place.kind),
    );
    const suit = this.chance.weighted(
      suits,
      ({ guess, tried, found }) =>
        (guess + found) * Math.max(0.005, ((found + 1) / (tried + 2)) ** 3),
    );
    if (!suit) return undefined;
    const { place } = suit;
    const key = `${type} ${place.path}`;
    const holders = this.shelves.get(place.kind)?.filter((values) => values.has(key)) ?? [];
    // A gun is likelier to be accepted if it is one of the shooter's.
    const related = this.drawn.find(({ from }) => holders.includes(from))?.from;
    const isPart = place.path !== `${place.kind}.id`;
    const from =
      related && isPart && this.chance.happens(0.9) ? related : this.chance.pick(holders);
    if (!from) return undefined;
    this.drawn.push({ suit, from });
    return this.chance.pick(from.get(key) ?? []);
  }

  private suitsFor(slot: string, field: string, type: ValueType): Suit[] {
    const known = this.guesses.get(`${type} ${slot}`) ?? { seen: 0, suits: [] };
    this.guesses.set(`${type} ${slot}`, known);
    if (known.seen === this.places.size) return known.suits;
    for (const place of [...this.places.values()].slice(known.seen)) {
      const guess = place.type === type ? likeness(field, place.kind, place.path) : 0;
      if (guess > 0) known.suits.push({ place, guess, tried: 0, found: 0 });
    }
    known.seen = this.places.size;
    return known.suits;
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
      this.places.set(key, { kind, path, type });
    }
    this.read.set(identity, values);
    return values;
  }
}
