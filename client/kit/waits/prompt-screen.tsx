import { Suspense, type ReactNode } from "react";
import { Loading } from "@/client/ui/empty-state";
import type { PromptView } from "@/rules/core/prompts/prompt";
import { useCommand, useSlots } from "../hooks";
import type { MergedSlots } from "../slots/merge-slots";
import type { Words } from "../words";

export function promptTitle(slots: MergedSlots, prompt: PromptView, words: Words): string {
  const screen = slots.prompts.find(({ kind }) => kind === prompt.kind);
  return screen ? screen.title(prompt.view ?? null, words) : words.t("table.toAnswer");
}

/** Give it the prompt's id as its key, so that one prompt's choices never carry over to the next. */
export function PromptScreen({ prompt }: { prompt: PromptView }): ReactNode {
  const screen = useSlots().prompts.find(({ kind }) => kind === prompt.kind);
  const { send, busy } = useCommand();
  const { view } = prompt;
  if (!screen || view === null || view === undefined) return null;
  return (
    <Suspense fallback={<Loading />}>
      <screen.Body
        prompt={{ ...prompt, view }}
        busy={busy}
        answer={(answer) => void send({ type: "prompt.answer", promptId: prompt.id, answer })}
      />
      <span hidden data-prompt={prompt.kind} />
    </Suspense>
  );
}
