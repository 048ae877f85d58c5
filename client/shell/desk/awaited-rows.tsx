import { X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useWriter } from "@/client/kit/writer";
import { Button, IconButton } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import type { CharacterView } from "@/rules/core/characters/character";
import type { PromptView } from "@/rules/core/prompts/prompt";
import { CommandButton } from "@/client/kit/command-button";
import { useCommand, useSlots } from "@/client/kit/hooks";
import { PromptScreen, promptTitle } from "@/client/kit/waits/prompt-screen";
import { useWords, type Words } from "@/client/kit/words";
import type { Wait } from "@/rules/core/waits/wait";
import { isOwnCall } from "@/rules/core/waits/waiting";
import { ActAs } from "./act-as";
import { WaitingRow } from "./waiting-row";

function waitingFor(character: CharacterView | undefined, gmsCall: boolean, t: Words["t"]): string {
  if (!character) return t("table.yourMove");
  return t(gmsCall ? "desk.yourCall" : "table.waitingFor", { name: character.name });
}

interface PromptRowProps {
  wait: Wait;
  prompt: PromptView;
  character: CharacterView | undefined;
  inline: boolean;
}

export function PromptRow({ wait, prompt, character, inline }: PromptRowProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const slots = useSlots();
  const what = promptTitle(slots, prompt, words);
  const byDefault = slots.prompts.find(({ kind }) => kind === prompt.kind)?.byDefault;
  const [open, setOpen] = useState(false);
  const { send, busy } = useCommand();
  const promptId = prompt.id;
  const answerFor =
    character && isOwnCall(prompt, character)
      ? t("desk.answerFor", { name: character.name })
      : t("desk.answer");
  const buttons = (
    <>
      {!inline && (
        <Button aria-keyshortcuts="A" aria-label={answerFor} onClick={() => setOpen(true)}>
          {t("desk.answer")}
        </Button>
      )}
      <CommandButton aria-keyshortcuts="D" command={{ type: "prompt.default", promptId }}>
        {byDefault?.(words) ?? t("desk.takeDefault")}
      </CommandButton>
      <IconButton
        className="@md:-mx-1.5"
        label={t("desk.cancelPrompt")}
        busy={busy}
        onClick={() => void send({ type: "prompt.cancel", promptId })}
      >
        <X aria-hidden size={18} />
      </IconButton>
    </>
  );
  const who = waitingFor(character, prompt.seatId === null, t);
  return (
    <WaitingRow stacked who={who} what={what} wait={wait} buttons={buttons}>
      {inline && !open && (
        <div
          data-form
          className="flex flex-col gap-2.5 border-t pt-3 pb-2 [--under:var(--color-card)] @max-md:mr-1.5"
        >
          <PromptScreen prompt={prompt} />
        </div>
      )}
      {open && (
        <Dialog title={answerFor} onClose={() => setOpen(false)}>
          <PromptScreen prompt={prompt} />
        </Dialog>
      )}
    </WaitingRow>
  );
}

export function WaitRow({
  wait,
  character,
}: {
  wait: Wait;
  character: CharacterView | undefined;
}): ReactNode {
  const { t, phrase } = useWords();
  const [acting, setActing] = useState(false);
  const write = useWriter();
  const { kind, subjectId, characterId } = wait;
  const writes = kind === "post" && wait.seatId === null;
  const buttons = (
    <>
      {writes && (
        <Button variant="primary" onClick={() => write(characterId)}>
          {t("posts.write")}
        </Button>
      )}
      {character && !writes && (
        <Button
          aria-keyshortcuts="A"
          aria-label={t("desk.actAs", { name: character.name })}
          onClick={() => setActing(true)}
        >
          {t("desk.actNow")}
        </Button>
      )}
      <CommandButton
        aria-keyshortcuts="E"
        command={
          kind === "turn"
            ? { type: "turn.end", turnId: subjectId }
            : { type: "post.skip", characterId }
        }
      >
        {t("desk.skip")}
      </CommandButton>
    </>
  );
  return (
    <WaitingRow
      who={waitingFor(character, character ? !isOwnCall(wait, character) : true, t)}
      what={wait.what ? phrase(wait.what) : ""}
      wait={wait}
      buttons={buttons}
    >
      {acting && character && <ActAs character={character} onClose={() => setActing(false)} />}
    </WaitingRow>
  );
}
