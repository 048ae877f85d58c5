import { clsx } from "clsx";
import { ChevronDown, Dices, PenLine, SendHorizontal } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef, type ReactNode, type SyntheticEvent } from "react";
import { IconButton, isSecondTap } from "@/client/ui/button";
import { ErrorText, INPUT_CLASS } from "@/client/ui/fields";
import { Menu } from "@/client/ui/menu";
import { useStored } from "@/client/ui/stored";
import type { Seats } from "@/rules/core/seats/seat";
import { useDraft, useSeatKey } from "@/client/kit/drafts";
import { useCommand, useFromView, useViewer } from "@/client/kit/hooks";
import { useWriter } from "@/client/kit/writer";
import { DicePreview } from "@/client/kit/rolls/dice-preview";

/** `/к` is `/r` typed on a Russian layout, and `/р` is how it sounds. */
const ROLL = /^\s*\/(?:roll|r|к|р)(?:\s+|$|(?=[\d(]))/i;

/**
 * The code of a key that an input method took for itself, as when Enter picks a Japanese word.
 * `isComposing` does not tell: on Android it is true for any word that is being typed.
 */
const IME_KEY = 229;

export function Composer(): ReactNode {
  const t = useTranslations("log.composer");
  const [usualTo, setUsualTo] = useStored(`${useSeatKey()}:chat-to`, "all");
  // The audience is part of the draft, so that nothing ever turns a whisper into a shout.
  const draft = useDraft("chat", { text: "", to: usualTo }, { next: true });
  const { text, to } = draft.value;
  const hasPost = useDraft("post", {}, { next: true }).changed;
  const shift = useRef(false);
  const write = useWriter();
  const { send, error } = useCommand({ inline: true });
  const { role, seatId } = useViewer();
  const others = useFromView((view) =>
    view
      .all<Seats>("seat")
      .filter((seat) => seat.id !== seatId && seat.status === "active" && seat.role !== "gm"),
  );
  const audiences = [
    { id: "all", name: t("all") },
    { id: "gm", name: t(role === "gm" ? "gms" : "gm") },
    ...others.map(({ id, name }) => ({ id, name: t("seat", { name }) })),
  ];
  const expression = ROLL.test(text) ? text.replace(ROLL, "") : null;
  const empty = text.trim() === "";

  function edit(message: typeof draft.value): void {
    setUsualTo(message.to);
    if (message.text) draft.change(message);
    else draft.discard();
  }

  function submit(): void {
    if (empty) return;
    const audience = to === "all" || to === "gm" ? to : [to];
    edit({ text, to });
    void send(
      expression === null
        ? { type: "chat.say", text, audience }
        : { type: "dice.roll", expression, audience },
      draft,
    );
  }

  function onEnter(event: SyntheticEvent): void {
    if (shift.current) return;
    event.preventDefault();
    submit();
  }

  return (
    <div className="flex shrink-0 flex-col gap-1.5 px-3 py-2 wide:px-2 wide:pb-3 print:hidden">
      <div id="composer-note" aria-live="polite" className="empty:hidden">
        {expression === null ? (
          <ErrorText>{error}</ErrorText>
        ) : (
          <DicePreview expression={expression} />
        )}
        {to !== "all" && <p className="text-xs text-secret">{t("gmSees")}</p>}
      </div>
      <div className="flex items-end gap-1.5">
        <textarea
          aria-keyshortcuts="/"
          rows={1}
          value={text}
          aria-label={t("label")}
          aria-describedby="composer-note"
          placeholder={t("placeholder")}
          enterKeyHint="send"
          onChange={(event) => edit({ text: event.target.value, to })}
          onKeyDown={(event) => {
            shift.current = event.shiftKey;
            if (event.key === "Enter" && event.keyCode !== IME_KEY) onEnter(event);
          }}
          // Some keyboards name no key at all, and only type the line break.
          onBeforeInput={(event) => event.data === "\n" && onEnter(event)}
          className={clsx(
            INPUT_CLASS,
            "field-sizing-content max-h-40 flex-1 resize-none py-2.5 placeholder:truncate placeholder:text-sm placeholder:leading-[1.375rem]",
            to !== "all" && "border-dashed border-secret",
          )}
        />
        <Menu
          label={t("audience")}
          items={audiences.map(({ id, name }) => ({
            label: name,
            onSelect: () => edit({ text, to: id }),
          }))}
        >
          <span className="max-w-24 truncate">
            {audiences.find(({ id }) => id === to)?.name ?? t("gone")}
          </span>
          <ChevronDown aria-hidden size={14} className="-mx-1" />
        </Menu>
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
