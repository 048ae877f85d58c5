import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { useFromView, useSlots, useTable } from "@/client/kit/hooks";
import { Parts } from "@/client/kit/slots/parts";
import { type Fold, FOLDS } from "@/client/kit/slots/slots";
import { MESSAGE_BOX } from "@/client/kit/speaking";
import { Button } from "@/client/ui/button";
import { useWide } from "@/client/ui/device";
import type { CharacterView } from "@/rules/core/characters/character";

interface Story {
  /** Nothing is wanted, so a phone's Now is the story. */
  told: boolean;
  /** The quick actions that are open in its place. */
  fold: Fold | null;
  /** The message box stays under a question that came while a line was being typed. */
  typing: boolean;
  buttons: ReactNode;
  icons: ReactNode;
}

export function useStory(character: CharacterView | undefined, wanted: boolean): Story {
  const t = useTranslations("speech.folds");
  const slots = useSlots();
  const { now } = slots;
  const { store } = useTable();
  const places = useFromView((view) =>
    now.map(
      ({ when, place, whole }) =>
        character &&
        when?.(view, { character }, slots) !== false &&
        (whole?.(view) ? "whole" : place),
    ),
  );
  const told = !useWide() && character !== undefined && !wanted && !places.includes("whole");
  const [open, setOpen] = useState<Fold | null>(null);
  const [was, setWas] = useState({ told, typing: false });
  if (was.told !== told) {
    setWas({ told, typing: !told && document.activeElement?.id === MESSAGE_BOX });
    setOpen(null);
  }

  // What the action led to is in the story.
  useEffect(
    () =>
      store.subscribe(({ echo, late }, before) => {
        if (echo !== before.echo && echo?.entries.length && !late) setOpen(null);
      }),
    [store],
  );

  const folds = FOLDS.filter((each) => places.includes(each));
  const fold = folds.find((each) => each === open) ?? null;
  const buttons = (
    <div className="ml-auto flex shrink-0 gap-1.5">
      {folds.map((each) => (
        <Button
          key={each}
          aria-expanded={each === fold}
          className="px-2.5! text-sm aria-expanded:border-amber aria-expanded:text-amber"
          onClick={() => setOpen(each === fold ? null : each)}
        >
          {t(each)}
        </Button>
      ))}
    </div>
  );
  const icons = character && (
    <div data-tight className="contents">
      <Parts of={now.filter(({ place }) => place === "foot")} props={{ character }} />
    </div>
  );
  return { told, fold, typing: was.typing, buttons, icons };
}
