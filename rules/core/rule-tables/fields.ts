import { z } from "zod";
import { LIMITS } from "../limits";
import type { Localized } from "../localized";
import { whole } from "../schemas";

/** What a spreadsheet's import must know to read a number as a book writes it. */
interface Notation {
  /** Other units of its sort are converted. A label that ends in ", g" or ", m" needs none. */
  unit?: "g" | "m" | "km/h" | "d6";
  /** A threshold to be exceeded, which may be written `>8`. */
  exceeded?: true;
  /** A pair whose second number is a part of the first. */
  partOfFirst?: true;
}

/** How a value is typed in and written to a spreadsheet. Plain JSON, for the editor. */
export type FieldForm = Notation & { label: Localized; optional?: true } & (
    | { type: "integer"; min: number; max: number }
    /** Written `50/100/200`. */
    | { type: "integers"; min: number; max: number; length: number; ascending: boolean }
    | { type: "choice"; options: Record<string, Localized> }
    | { type: "flag" }
    | { type: "words" }
  );

/** A column of a rule table, or a setting: typed, bounded, and never a formula. */
export interface Field<Value = unknown> {
  form: FieldForm;
  schema: z.ZodType<Value>;
}

export type Fields = Record<string, Field>;
export type ValuesOf<Of extends Fields> = { [Key in keyof Of]: z.infer<Of[Key]["schema"]> };

export function integer(label: Localized, min: number, max: number): Field<number> {
  return { form: { type: "integer", label, min, max }, schema: whole(min, max) };
}

export function integers(
  label: Localized,
  { length, min, max, ascending = false }: IntegersOptions,
): Field<number[]> {
  const rises = (list: number[]): boolean => list.every((n, i) => n > (list[i - 1] ?? -Infinity));
  const list = z.array(whole(min, max)).length(length);
  return {
    form: { type: "integers", label, length, min, max, ascending },
    schema: ascending ? list.refine(rises, "must rise from left to right") : list,
  };
}

interface IntegersOptions {
  length: number;
  min: number;
  max: number;
  ascending?: boolean;
}

export function choice<const Option extends string>(
  label: Localized,
  options: Record<Option, Localized>,
): Field<Option> {
  const isOption = (key: string): key is Option => Object.hasOwn(options, key);
  const schema = z.literal(Object.keys(options).filter(isOption));
  return { form: { type: "choice", label, options }, schema };
}

export function flag(label: Localized): Field<boolean> {
  return { form: { type: "flag", label }, schema: z.boolean() };
}

/** A sentence or two, in both languages. */
export function words(label: Localized): Field<Localized> {
  const text = z.string().max(LIMITS.line * 3);
  return { form: { type: "words", label }, schema: z.object({ en: text, ru: text }) };
}

export function written<Value>(notation: Notation, field: Field<Value>): Field<Value> {
  return { ...field, form: { ...field.form, ...notation } };
}

/** An empty cell is null. */
export function optional<Value>(field: Field<Value>): Field<Value | null> {
  return { form: { ...field.form, optional: true }, schema: field.schema.nullable() };
}

/** The object schema is built from the very fields that `ValuesOf` reads, hence the cast. */
export function schemaOf<Of extends Fields>(fields: Of): z.ZodType<ValuesOf<Of>> {
  const shape = Object.entries(fields).map(([key, field]) => [key, field.schema] as const);
  const schema: z.ZodType = z.object(Object.fromEntries(shape));
  return schema as z.ZodType<ValuesOf<Of>>;
}
