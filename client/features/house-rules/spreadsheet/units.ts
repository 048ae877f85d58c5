import { foldName } from "@/rules/core/house-rules/forms";
import { both, type Localized } from "@/rules/core/localized";
import type { FieldForm } from "@/rules/core/rule-tables/fields";
import { Problem } from "./problem";

type Unit = NonNullable<FieldForm["unit"]>;

/** For each of our units: the usual ones of its sort, and how many of ours each holds. */
const UNITS: Record<Unit, { shown: Localized; sizes: [RegExp, number][] }> = {
  g: {
    shown: both("g, kg, lb or oz", "г, кг, фунты, унции"),
    sizes: [
      [/^(g|gr|gram(me)?s?|г|гр|грамм\p{L}*)$/u, 1],
      [/^(kgs?|kilo(gram(me)?)?s?|кг|кило|килограмм\p{L}*)$/u, 1000],
      [/^(lbs?|pounds?|фунт\p{L}*)$/u, 453.592],
      [/^(oz|ounces?|унци\p{L}+)$/u, 28.3495],
    ],
  },
  m: {
    shown: both("m, km, yards or feet", "м, км, ярды, футы"),
    sizes: [
      [/^(m|met(re|er)s?|м|метр\p{L}*)$/u, 1],
      [/^(km|kilomet(re|er)s?|км|километр\p{L}*)$/u, 1000],
      [/^(yds?|yards?|ярд\p{L}*)$/u, 0.9144],
      [/^(ft|foot|feet|фт|фут\p{L}*)$/u, 0.3048],
    ],
  },
  "km/h": {
    shown: both("km/h, mph or m/s", "км/ч, миль/ч, м/с"),
    sizes: [
      [/^(km\/?h|kph|км\/ч(ас)?)$/u, 1],
      [/^(mph|мил[ьи]\/ч(ас)?)$/u, 1.609344],
      [/^(m\/s|м\/с)$/u, 3.6],
    ],
  },
  d6: {
    shown: both("d6", "к6"),
    sizes: [[/^([dkдк]6?|dice|die|куб\p{L}*)$/u, 1]],
  },
};

/** Units that nothing here converts. */
const FOREIGN =
  /^(mg|t|tons?|st|cm|mm|mi|miles?|in|squares?|hexes|knots?|[dдк]\d+|мг|т|тонн\p{L}*|пуд\p{L}*|см|мм|мил[ьия]\p{L}?|клет\p{L}+|шаг\p{L}*|узл\p{L}+|тыс\p{L}*)$/u;

export function isUnit(word: string): boolean {
  const sizes = Object.values(UNITS).flatMap((unit) => unit.sizes);
  return FOREIGN.test(word) || sizes.some(([spelling]) => spelling.test(word));
}

function unitOf({ unit, label }: FieldForm): Unit | undefined {
  return unit ?? (["g", "m"] as const).find((ours) => label.en.endsWith(`, ${ours}`));
}

export function isMeasured(form: FieldForm): boolean {
  return unitOf(form) !== undefined;
}

/** How many of the column's own units one of `written` holds. Throws a `Problem`. */
export function sizeOf(form: FieldForm, written: string): number {
  const unit = unitOf(form);
  if (unit === undefined) return 1;
  const { shown, sizes } = UNITS[unit];
  const size = sizes.find(([spelling]) => spelling.test(written))?.[1];
  if (size !== undefined) return size;
  throw new Problem("unit", { column: form.label, unit: written, units: shown });
}

/** The one word in "Weight, stone" or "Weight (stone)". */
const UNIT_PLACE = /(?:,|[([]) ?(\p{L}+)\.?[)\]]?$/u;

/** The size of the unit in "Вес, кг", "Weight (lb)", "Вес в кг" or "WeightKg"; 1 if it names none. */
export function headingScale(form: FieldForm, heading: string): number {
  const folded = foldName(heading.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "));
  const words = (folded.match(/[\p{L}\p{N}/]+/gu) ?? []).flatMap((word) =>
    isUnit(word) ? word : word.split("/"),
  );
  // A count of dice has remarks beside it, such as "Damage (base)", more often than units.
  const placed = unitOf(form) === "d6" ? undefined : UNIT_PLACE.exec(folded)?.[1];
  const unit =
    words.findLast((word, index) => isUnit(word) && !isLink(word, words[index + 1])) ?? placed;
  return unit === undefined ? 1 : sizeOf(form, unit);
}

/** "In" and «к» are units only at the end. */
function isLink(word: string, next: string | undefined): boolean {
  return next !== undefined && ["in", "к"].includes(word);
}
