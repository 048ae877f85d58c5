import { ArrowRight, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Card } from "@/client/ui/card";
import { DiceRow } from "@/client/ui/dice";
import { Disclosure } from "@/client/ui/disclosure";
import type { Story, Summaries } from "@/rules/aquarius/time/summary";
import { sameJson } from "@/rules/core/json";
import { Pyramid } from "../wounds/pyramid";
import { momentText } from "@/rules/aquarius/time/moments";
import { passedText, storyText } from "@/rules/aquarius/time/summary-text";

const SHOWN = 4;

function Throws({ tallies }: Pick<Story, "tallies">): ReactNode {
  const words = useWords();
  const throws = tallies.flatMap((tally) => tally.throws).sort((a, b) => a.at - b.at);
  if (throws.length === 0) return null;
  return (
    <Disclosure summary={words.t("time.lastRolls")}>
      {throws.map(({ at, faces, total, difficulty, passed }, index) => (
        <div
          key={index}
          className="flex flex-wrap items-center justify-between gap-x-2 text-xs text-quiet"
        >
          {momentText(at, words)}
          <DiceRow faces={faces} size="small" />
          <span className={passed ? "text-good" : "text-harm"}>
            <strong>{total}</strong>{" "}
            {difficulty !== null && words.t("checks.vs", { number: difficulty })}
          </span>
        </div>
      ))}
    </Disclosure>
  );
}

function StoryRow({ story }: { story: Story }): ReactNode {
  const words = useWords();
  const { actor, before, after, end } = story;
  return (
    <li>
      <div className="flex items-center gap-2">
        <p className="min-w-0 flex-1 leading-5">
          <strong className="mr-1">{actor.name}</strong>{" "}
          {end && (
            <span className={end === "healed" ? "text-good" : "text-harm"}>
              {words.t(`time.end.${end}`)}
            </span>
          )}{" "}
          <span className="block text-xs text-quiet">{storyText(story, words)}</span>
        </p>
        {!sameJson(before, after) && (
          <>
            <Pyramid wounds={before} className="h-8 opacity-60" />
            <ArrowRight aria-hidden size={14} className="shrink-0 text-quiet" />
            <Pyramid wounds={after} className="h-8" />
          </>
        )}
      </div>
      <Throws tallies={story.tallies} />
    </li>
  );
}

export function SummaryCard({ entry: { view: summary } }: EntryProps<Summaries>): ReactNode {
  const words = useWords();
  const rows = summary.stories.map((story) => <StoryRow key={story.actor.id} story={story} />);
  return (
    <>
      <p className="flex items-center gap-2 text-xs text-quiet before:flex-1 before:border-t after:flex-1 after:border-t">
        <Hourglass aria-hidden size={12} className="shrink-0" />
        {passedText(summary, words)}
      </p>
      {summary.luckReturned && (
        <p className="text-center text-xs text-amber">{words.t("time.luckReturned")}</p>
      )}
      {rows.length > 0 && (
        <Card className="-mx-3">
          <ul className="flex flex-col gap-2">{rows.slice(0, SHOWN)}</ul>
          {rows.length > SHOWN && (
            <Disclosure summary={words.t("time.moreCharacters", { count: rows.length - SHOWN })}>
              <ul className="flex flex-col gap-2">{rows.slice(SHOWN)}</ul>
            </Disclosure>
          )}
        </Card>
      )}
    </>
  );
}
