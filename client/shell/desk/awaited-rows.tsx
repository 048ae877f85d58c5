import { X } from "lucide-react";
import { Suspense, useState, type ReactNode } from "react";
import { Button, IconButton } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import type { CharacterView } from "@/rules/core/characters/character";
import type { PromptView } from "@/rules/core/prompts/prompt";
import { CommandButton } from "@/client/kit/command-button";
import { useCommand, useSlots } from "@/client/kit/hooks";
import { PromptScreen, promptTitle } from "@/client/kit/waits/prompt-screen";
import type { Wait } from "@/client/kit/slots/slots";
import { isOwnCall } from "@/client/kit/waits/waiting";
import { useWords, type Words } from "@/client/kit/words";
import { ActAs } from "./act-as";
import { SkipButton } from "@/client/kit/waits/skip-button";
import { WaitingRow } from "./waiting-row";

function waitingFor(character: CharacterView | undefined, gmsCall: boolean, t: Words["t"]): string {
  if (!character) return t("table.yourMove");
  return t(gmsCall ? "desk.yourCall" : "table.waitingFor", { name: character.name });
}

interface PromptRowProps {
  prompt: PromptView;
  character: CharacterView | undefined;
  inline: boolean;
}

export function PromptRow({ prompt, character, inline }: PromptRowProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const what = promptTitle(useSlots(), prompt, words);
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
        {t("desk.takeDefault")}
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
    <WaitingRow stacked who={who} what={what} since={prompt.at} buttons={buttons}>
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
  const buttons = (
    <>
      {wait.Button && (
        <Suspense>
          <wait.Button characterId={wait.characterId} />
        </Suspense>
      )}
      {character && !wait.Button && (
        <Button
          aria-keyshortcuts="A"
          aria-label={t("desk.actAs", { name: character.name })}
          onClick={() => setActing(true)}
        >
          {t("desk.actNow")}
        </Button>
      )}
      {wait.skip && <SkipButton command={wait.skip} />}
      {wait.Skip && (
        <Suspense>
          <wait.Skip characterId={wait.characterId} />
        </Suspense>
      )}
    </>
  );
  return (
    <WaitingRow
      who={waitingFor(character, character ? !isOwnCall(wait, character) : true, t)}
      what={phrase(wait.what)}
      since={wait.since}
      buttons={buttons}
    >
      {acting && character && <ActAs character={character} onClose={() => setActing(false)} />}
    </WaitingRow>
  );
}
