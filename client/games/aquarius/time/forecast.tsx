import { clsx } from "clsx";
import type { ReactNode } from "react";
import { CharacterAvatar } from "@/client/kit/characters/character-avatar";
import { useWords } from "@/client/kit/words";
import { Disclosure } from "@/client/ui/disclosure";
import { percent } from "@/client/ui/figures";
import type { DueKind } from "@/rules/aquarius/time/dues";
import type { Forecast, Omen } from "@/rules/aquarius/time/forecast";
import { whenText } from "@/rules/aquarius/time/moments";

const SHOWN = 5;
const WELCOME: readonly DueKind[] = ["healing", "recovery", "rest", "treatment"];

interface Stretch {
  from: number;
  until: number;
}

/** A dot where it first falls due, and a dashed line for as long as it keeps coming. */
function Mark({ omen, from, until }: Stretch & { omen: Omen }): ReactNode {
  const share = (at: number): number => (100 * (at - from)) / (until - from);
  return (
    <div
      aria-hidden
      className={clsx(
        "relative mx-1.5 h-3",
        WELCOME.includes(omen.kind) ? "text-good" : "text-harm",
      )}
    >
      <div className="absolute inset-x-0 top-1.5 border-t border-line" />
      <div
        className="absolute top-[5px] border-t-2 border-dashed border-current"
        style={{ left: `${share(omen.at)}%`, right: `${100 - share(omen.lastAt)}%` }}
      />
      {[omen.at, omen.lastAt].map((at, index) => (
        <div
          key={index}
          className="absolute top-px size-2.5 -translate-x-1/2 rounded-full bg-current"
          style={{ left: `${share(at)}%` }}
        />
      ))}
    </div>
  );
}

function Row({
  character,
  omens,
  ...stretch
}: Forecast["characters"][number] & Stretch): ReactNode {
  const words = useWords();
  const { t } = words;
  return (
    <li className="flex gap-2.5 border-t py-2 first:border-t-0">
      <CharacterAvatar character={character} />
      <div className="flex min-w-0 flex-1 flex-col gap-1">
        <strong className="leading-5">{character.name}</strong>
        {omens.map((omen) => (
          <div key={omen.kind}>
            <p className="flex flex-wrap justify-between gap-x-3 text-sm">
              <span>{t(`time.omen.${omen.kind}`, { count: omen.count })}</span>{" "}
              <span className="text-quiet">
                {whenText(omen.wait, words)}
                {omen.chance !== null && ` · ${t("time.toPass", { chance: percent(omen.chance) })}`}
              </span>
            </p>
            <Mark omen={omen} {...stretch} />
          </div>
        ))}
      </div>
    </li>
  );
}

/** What will fall due within a span, on a time line. */
export function ForecastList({
  forecast,
  ...stretch
}: Stretch & { forecast: Forecast }): ReactNode {
  const { t } = useWords();
  const { characters, luckAt } = forecast;
  const rows = characters.map((row) => <Row key={row.character.id} {...row} {...stretch} />);
  return (
    <section aria-label={t("time.fallsDue")} className="rounded-xl border bg-sunken px-3 py-1">
      {rows.length === 0 && luckAt === null && (
        <p className="py-3 text-center text-quiet">{t("time.nothingDue")}</p>
      )}
      <ul>{rows.slice(0, SHOWN)}</ul>
      {rows.length > SHOWN && (
        <Disclosure summary={t("time.moreCharacters", { count: rows.length - SHOWN })}>
          <ul>{rows.slice(SHOWN)}</ul>
        </Disclosure>
      )}
      {luckAt !== null && <p className="py-2 text-sm text-amber">{t("time.luckWillReturn")}</p>}
    </section>
  );
}
