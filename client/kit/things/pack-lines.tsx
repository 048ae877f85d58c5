import { type ReactNode, Suspense } from "react";
import { Chip } from "@/client/ui/chip";
import type { Pockets } from "@/rules/core/things/item";
import { lazily } from "../slots/slots";
import { useWords } from "../words";

export const Money = lazily(async () => (await import("./money")).Money);

/** The money and the pack, as a sheet shows and prints them. */
export function PackLines({ pockets: { items, money } }: { pockets: Pockets }): ReactNode {
  const { t, localized } = useWords();
  return (
    <ul className="flex flex-col gap-1 empty:hidden">
      {money > 0 && (
        <li className="font-bold">
          <Suspense>
            <Money amount={money} />
          </Suspense>
        </li>
      )}
      {items.map(({ id, name, gear, count, grams, broken }) => (
        <li key={id} className="flex items-baseline justify-between gap-2">
          <span className="min-w-0">
            {localized(gear?.name ?? name)} {count > 1 && `× ${count} `}
            {broken && <Chip tone="harm">{t("things.broken")}</Chip>}
          </span>
          <span className="shrink-0 text-xs text-quiet">
            {grams > 0 && t("things.kilos", { kilos: (grams * count) / 1000 })}
          </span>
        </li>
      ))}
    </ul>
  );
}
