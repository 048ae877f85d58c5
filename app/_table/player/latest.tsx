import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { Eyebrow } from "@/app/_ui/headings";
import type { Frame } from "@/rules/core/protocol";
import { useSlots, useTableState } from "../hooks";
import { Entry } from "../log/entry";
import { groupOf } from "../log/entry-text";

const SHOWN = 3;
const LOOKED_THROUGH = 40;
const PEEK_MS = 4500;

/** For a phone, where the log is behind another tab. Newest first. */
export function LatestRolls(): ReactNode {
  const t = useTranslations("table");
  const slots = useSlots();
  const rolls = useTableState(({ replica }) =>
    replica.entries
      .slice(-LOOKED_THROUGH)
      .filter((entry) => !entry.struck && groupOf(slots, entry) === "roll")
      .slice(-SHOWN)
      .reverse(),
  );
  if (rolls.length === 0) return null;
  return (
    <section aria-label={t("latestRolls")} className="mt-2 flex flex-col gap-2.5">
      <Eyebrow as="h3">{t("latestRolls")}</Eyebrow>
      {rolls.map((entry) => (
        <Entry key={entry.id} entry={entry} />
      ))}
    </section>
  );
}

/** What my own tap rolled, shown over any tab for a moment, or until the next tap. */
export function Peek({ hidden }: { hidden: boolean }): ReactNode {
  const slots = useSlots();
  const echo = useTableState((state) => state.echo);
  const [expired, setExpired] = useState<Frame | null>(echo);
  if (hidden && expired !== echo) setExpired(echo);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(echo), PEEK_MS);
    const dismiss = (): void => setExpired(echo);
    addEventListener("click", dismiss, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("click", dismiss, true);
    };
  }, [echo]);

  if (!echo || echo === expired) return null;
  const roll = [...echo.revised, ...echo.entries].find((entry) => groupOf(slots, entry) === "roll");
  if (!roll || roll.struck) return null;
  return (
    <div
      key={echo.seq}
      aria-hidden
      className="absolute inset-x-2 top-17 z-30 mx-auto max-h-[45%] max-w-xl animate-rise overflow-hidden rounded-xl shadow-[0_8px_40px_#000a] ring-1 ring-edge"
    >
      <div inert>
        <Entry entry={roll} menu={false} />
      </div>
    </div>
  );
}
