import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { PromptView } from "@/rules/core/prompts/prompt";
import { openPrompts } from "@/rules/core/prompts/waiting";
import { useFromView, useSlots } from "../hooks";
import { Parts, useApplicable } from "./parts";
import { PromptScreen } from "../waits/prompt-screen";
import type { CharacterProps, Fold } from "./slots";

function usePromptOf(characterId: string | undefined): PromptView | undefined {
  return useFromView((view) =>
    openPrompts(view).find((prompt) => prompt.view !== null && prompt.characterId === characterId),
  );
}

interface NowProps extends CharacterProps {
  tall?: boolean;
  /** Shows only the panels of this fold, or with null those of none. */
  only?: Fold | null;
}

/** Whatever is wanted of a character, then all else that they can do. */
export function Now({ character, tall, only }: NowProps): ReactNode {
  const props = { character };
  const prompt = usePromptOf(character.id);
  const panels = useApplicable(useSlots().now, props);
  const lead = useFromView((view) => panels.find(({ leads }) => leads?.(view, props)));
  const screen = clsx(
    "flex flex-col gap-2.5 short:gap-1.5",
    tall && "max-wide:mb-2 max-wide:min-h-full wide:mb-4",
  );
  // One flat list, so that a panel keeps its choices when a prompt comes and goes.
  return [
    prompt && (
      <div key={prompt.id} data-form className={screen}>
        <PromptScreen prompt={prompt} />
      </div>
    ),
    ...panels
      .toSorted((a, b) => Number(b === lead) - Number(a === lead))
      .map((panel) => (
        <div
          key={`${character.id}:${panel.id}`}
          data-form
          data-lead={(tall && panel === lead) || undefined}
          hidden={only !== undefined && (panel.place ?? null) !== only}
          className={clsx(
            "empty:hidden",
            panel === lead ? screen : "flex flex-col gap-2.5",
            prompt && panel === lead && "hidden",
          )}
        >
          <Parts of={[panel]} props={props} />
        </div>
      )),
  ];
}
