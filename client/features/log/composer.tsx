import { clsx } from "clsx";
import { Dices, PenLine, SendHorizontal } from "lucide-react";
import { useTranslations } from "next-intl";
import { Suspense, useRef, type ReactNode, type SyntheticEvent } from "react";
import { IconButton, isSecondTap } from "@/client/ui/button";
import { ErrorText, Growing, INPUT_CLASS } from "@/client/ui/fields";
import { useDraft } from "@/client/kit/drafts";
import { useCommand } from "@/client/kit/hooks";
import { BegunElsewhere } from "@/client/kit/scenes/begun-elsewhere";
import type { LogProps } from "@/client/kit/slots/slots";
import { MESSAGE_BOX } from "@/client/kit/speaking";
import { useWriter } from "@/client/kit/writer";
import { lazily } from "@/client/kit/slots/slots";
import { AudienceMenu, VoiceMenu } from "./address-menus";
import { commandOf, expressionIn, isStrayCommand, isWhisper } from "./message";
import { useMessage } from "./use-message";

const DicePreview = lazily(
  async () => (await import("@/client/kit/rolls/dice-preview")).DicePreview,
);

/**
 * The code of a key that an input method took for itself, as when Enter picks a Japanese word.
 * `isComposing` does not tell: on Android it is true for any word that is being typed.
 */
const IME_KEY = 229;

export function Composer({ actions, icons }: Pick<LogProps, "actions" | "icons">): ReactNode {
  const t = useTranslations("log.composer");
  const speech = useTranslations("speech");
  const { draft, speakers, change, astray, acceptScene } = useMessage();
  const { text, to, voice } = draft.value;
  const hasPost = useDraft("post", {}, { next: true }).changed;
  const shift = useRef(false);
  const write = useWriter();
  const { send, error } = useCommand({ inline: true });
  const name = speakers.find(({ id }) => id === voice)?.name ?? "";
  const expression = expressionIn(text);
  const empty = text.trim() === "";
  const stray = isStrayCommand(draft.value);
  const held = astray || stray;

  function submit(): void {
    if (empty || held) return;
    change({});
    void send(commandOf(draft.value), draft);
  }

  function onEnter(event: SyntheticEvent): void {
    if (shift.current) return;
    event.preventDefault();
    submit();
  }

  return (
    <div className="flex shrink-0 flex-col gap-1 px-3 pt-1 pb-2 wide:px-2 wide:pb-3 print:hidden">
      {astray && <BegunElsewhere onAccept={acceptScene} />}
      <div id="composer-note" aria-live="polite" className="empty:hidden">
        {expression === null ? (
          <ErrorText>{stray ? t("noCommand") : error}</ErrorText>
        ) : (
          <Suspense>
            <DicePreview expression={expression} />
          </Suspense>
        )}
        {isWhisper(to) && <p className="text-xs text-secret">{t("gmSees")}</p>}
      </div>
      <div className="flex items-center gap-1">
        <VoiceMenu message={draft.value} speakers={speakers} onChange={change} />
        <AudienceMenu message={draft.value} onChange={change} />
        {actions}
      </div>
      <div className="flex items-end gap-1.5">
        <Growing text={text} className="max-h-40 flex-1">
          <textarea
            id={MESSAGE_BOX}
            aria-keyshortcuts="/"
            rows={1}
            value={text}
            aria-label={t("label")}
            aria-describedby="composer-note"
            placeholder={speech("placeholder", { voice, name })}
            enterKeyHint="send"
            onChange={(event) => change({ text: event.target.value })}
            onKeyDown={(event) => {
              shift.current = event.shiftKey;
              if (event.key === "Enter" && event.keyCode !== IME_KEY) onEnter(event);
            }}
            // Some keyboards name no key at all, and only type the line break.
            onBeforeInput={(event) => event.data === "\n" && onEnter(event)}
            className={clsx(
              INPUT_CLASS,
              "placeholder:truncate placeholder:text-sm placeholder:leading-[1.375rem]",
              isWhisper(to) && "border-dashed border-secret",
            )}
          />
        </Growing>
        {empty && icons}
        {empty ? (
          <IconButton
            key="post"
            variant="plain"
            label={t("post")}
            className="relative"
            aria-description={hasPost ? t("hasDraft") : undefined}
            onClick={(event) => isSecondTap(event) || write()}
          >
            <PenLine aria-hidden size={18} />
            {hasPost && <span className="absolute top-1 right-1 size-2 rounded-full bg-amber" />}
          </IconButton>
        ) : (
          <IconButton
            key="send"
            variant="primary"
            label={t(expression === null ? "send" : "roll")}
            disabled={held}
            onClick={submit}
          >
            {expression === null ? (
              <SendHorizontal aria-hidden size={18} />
            ) : (
              <Dices aria-hidden size={18} />
            )}
          </IconButton>
        )}
      </div>
    </div>
  );
}
