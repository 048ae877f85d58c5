import { refuse } from "@/rules/core/refusal";
import type { Cursor } from "./cursor";
import type { Handful, Reroll, Selection } from "./expression";
import { survivors } from "./faces";
import { COMPARISONS, expectNumber, NUMBER } from "./spellings";

type Modifiers = Pick<Handful, "explodes" | "reroll" | "keep" | "drop">;
type Choice = readonly ["keep" | "drop", Selection["which"]];

/** After a space, a short form needs its number, or else it starts a word. */
const SELECTIONS: ReadonlyArray<readonly [Choice, RegExp]> = [
  [["keep", "highest"], /(?:[kк]h|лр)(?!\p{L})|(?<!\s)[hkкл](?!\p{L})|h(?=\d)/iuy],
  [["keep", "lowest"], /(?:[kк]l|лд)(?!\p{L})|(?<!\s)l(?!\p{L})|l(?=\d)/iuy],
  [["drop", "lowest"], /(?:[dд]l|вд)(?!\p{L})|(?<!\s)[dдв](?=\d)/iuy],
  [["drop", "highest"], /(?:[dд]h|вр)(?!\p{L})/iuy],
];
const REROLL = /(?<!\s)r[ro]?(?!\p{L})|r[ro]?(?=[\d<>=≤≥])/iuy;
/** On a Russian layout «к» is the key r, and it is also how k sounds. */
const KEEP_OR_REROLL = /(?<=в\d+)к(?![hl])/iuy;

function rerolledFaces(cursor: Cursor, sides: number): Reroll["faces"] {
  const comparator = cursor.takeOneOf(COMPARISONS);
  const isBare = !comparator && (cursor.spaced || !cursor.peek(NUMBER));
  const face = isBare ? 1 : expectNumber(cursor);
  const sign = comparator ?? "=";
  return [
    ...(sign.includes("<") ? [{ from: 1, to: Math.min(face - 1, sides) }] : []),
    ...(sign.includes("=") ? [{ from: Math.max(1, face), to: Math.min(face, sides) }] : []),
    ...(sign.includes(">") ? [{ from: face + 1, to: sides }] : []),
  ].filter(({ from, to }) => from <= to);
}

function takeReroll(cursor: Cursor, sides: number, earlier: Reroll | null): Reroll {
  const { position } = cursor;
  const once = /o/i.test(cursor.peek(REROLL) ?? "");
  if (earlier && earlier.once !== once) cursor.refuse("dice-unexpected");
  cursor.take(REROLL);
  const faces = rerolledFaces(cursor, sides);
  if (faces.length === 0) refuse("dice-reroll-nothing", { sides, position });
  const reroll = { once, faces: [...(earlier?.faces ?? []), ...faces] };
  if (!survivors(sides, reroll)) refuse("dice-reroll-all", { position });
  return reroll;
}

function takeSelection(cursor: Cursor, rolled: number): Partial<Modifiers> | undefined {
  const { position } = cursor;
  if (cursor.peek(KEEP_OR_REROLL)) refuse("dice-layout", { position });
  const choice = cursor.takeOneOf(SELECTIONS);
  if (!choice) return undefined;
  const [what, which] = choice;
  const count = Number(cursor.take(NUMBER) ?? 1);
  const most = what === "keep" ? rolled : rolled - 1;
  if (count < 1 || count > most) refuse(`dice-${what}`, { rolled, position });
  return { [what]: { which, count } };
}

/** What follows the sides, in any order. `rolled` is the fewest dice that there can be. */
export function takeModifiers(
  cursor: Cursor,
  { sides, fate }: Pick<Handful, "sides" | "fate">,
  rolled: number,
): Modifiers {
  const found: Modifiers = { explodes: false, reroll: null, keep: null, drop: null };
  let explosionAt: number | undefined;
  for (;;) {
    const { position } = cursor;
    if (!fate && explosionAt === undefined && cursor.take(/!/y)) explosionAt = position;
    else if (!fate && cursor.peek(REROLL)) found.reroll = takeReroll(cursor, sides, found.reroll);
    else if (found.keep || found.drop) break;
    else {
      const selection = takeSelection(cursor, rolled);
      if (!selection) break;
      Object.assign(found, selection);
    }
  }
  if (explosionAt === undefined) return found;
  const { min, max } = survivors(sides, found.reroll) ?? { min: sides, max: sides };
  if (min === sides) refuse("dice-endless", { position: explosionAt });
  return { ...found, explodes: max === sides };
}
