import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import type { EntryProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { castOf } from "@/rules/core/characters/cast";
import type { Learnings } from "@/rules/core/knowledge/learning";
import { whoLearns } from "@/rules/core/knowledge/learning-text";
import { knownBy } from "@/rules/core/knowledge/lookup";
import { Tell } from "./tell";
import { ThingLink } from "./thing-link";

export function LearningCard({ entry: { view: shown, struck } }: EntryProps<Learnings>): ReactNode {
  const words = useWords();
  const view = useView();
  const { thing, learners } = shown;
  if (!thing) return <p className="text-sm text-quiet">{words.t("case.takenBack")}</p>;
  const { thingId, sort } = thing;
  const [title, text] = [words.localized(thing.title), words.localized(thing.text)];
  const teller = castOf(view).find(
    ({ id, seatId }) =>
      seatId === view.viewer.seatId &&
      learners.some((each) => each.id === id) &&
      knownBy(view, id, thingId),
  );
  return (
    <div className="flex items-center gap-3">
      <div className="min-w-0 flex-1">
        <p className="text-sm text-good">{whoLearns(shown, words)}</p>
        <p className="font-bold">
          {sort === "paper" ? <ThingLink id={thingId} title={title} /> : title}
        </p>
        {text && <p className="text-sm whitespace-pre-line">{text}</p>}
      </div>
      {teller && !struck && view.viewer.role === "player" && (
        <Tell teller={teller} thingId={thingId} title={title} />
      )}
    </div>
  );
}
