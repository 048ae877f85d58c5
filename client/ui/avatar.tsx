import { clsx } from "clsx";
import type { ReactNode } from "react";

const HUES = [250, 345, 120, 190, 55, 295, 20, 155, 90, 220];
const SIZES = { small: "size-6 text-xs", medium: "size-9 text-base", large: "size-16 text-2xl" };

/** A seat's or a character's `colour`, or a name for what has none. */
type Coloured = number | string;

function hueOf(name: Coloured): number {
  if (typeof name === "number") return HUES[name % HUES.length] ?? 0;
  const hash = [...name].reduce((total, letter) => (total * 31 + letter.charCodeAt(0)) % 9973, 0);
  return HUES[hash % HUES.length] ?? 0;
}

/** The pastel of a name's avatar, for tokens and cars too. Dark ink reads on it. */
export function fillColour(name: Coloured): string {
  return `oklch(0.8 0.1 ${hueOf(name)})`;
}

/** The same hue, as text that reads in both themes. */
export function nameColour(name: Coloured): string {
  return `oklch(var(--name-lightness) 0.1 ${hueOf(name)})`;
}

/** "Gunman 3" is "G3", so that numbered foes can be told apart on a crowded map. */
function monogramOf(name: string): string {
  const [initial = ""] = name.trim();
  return initial.toUpperCase() + (/\s(\d{1,2})$/.exec(name)?.[1] ?? "");
}

interface AvatarProps {
  name: string;
  colour?: number;
  /** The address of a portrait. */
  src?: string | null;
  /** Grey, for foes. */
  neutral?: boolean;
  size?: keyof typeof SIZES;
}

/** Decoration: always write the name beside it. */
export function Avatar({ name, colour, src, neutral, size = "medium" }: AvatarProps): ReactNode {
  return (
    <span
      aria-hidden
      className={clsx(
        "inline-flex shrink-0 items-center justify-center rounded-full bg-cover bg-center font-bold tracking-tighter whitespace-nowrap text-ink normal-nums select-none",
        SIZES[size],
      )}
      style={{
        backgroundColor: neutral ? "#c8cbd2" : fillColour(colour ?? name),
        backgroundImage: src ? `url(${JSON.stringify(src)})` : undefined,
      }}
    >
      {!src && monogramOf(name)}
    </span>
  );
}
