import { clsx } from "clsx";
import { ChevronDown, Dices, PenLine, SendHorizontal } from "lucide-react";
import { useTranslations } from "next-intl";
import type { KeyboardEvent, ReactNode } from "react";
import { IconButton, isSecondTap } from "@/client/ui/button";
import { ErrorText, INPUT_CLASS } from "@/client/ui/fields";
import { Menu } from "@/client/ui/menu";
import { useStored } from "@/client/ui/stored";
import type { Seats } from "@/rules/core/seats/seat";
import { restoreChat, useSeatKey } from "@/client/kit/drafts";
import { useCommand, useFromView, useViewer } from "@/client/kit/hooks";
import { useWriter } from "@/client/kit/writer";
import { DicePreview } from "@/client/kit/rolls/dice-preview";

/** `/к` is `/r` typed on a Russian layout, and `/р` is how it sounds. */
const ROLL = /^\s*\/(?:roll|r|к|р)(?:\s+|$|(?=[\d(]))/i;

export function Composer(): ReactNode {
  const t = useTranslations("log.composer");
  const seatKey = useSeatKey();
  const [text, setText] = useStored(`${seatKey}:chat`);
  // Kept with the draft, so that a reload never turns a whisper into a shout.
  const [to, setTo] = useStored(`${seatKey}:chat-to`, "all");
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

  async function submit(): Promise<void> {
    if (empty) return;
    const audience = to === "all" || to === "gm" ? to : [to];
    setText("");
    const sent = await send(
      expression === null
        ? { type: "chat.say", text, audience }
        : { type: "dice.roll", expression, audience },
    );
    if (!sent) restoreChat(seatKey, text);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    void submit();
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
          onChange={(event) => setText(event.target.value)}
          onKeyDown={onKeyDown}
          className={clsx(
            INPUT_CLASS,
            "field-sizing-content max-h-40 flex-1 resize-none py-2.5 placeholder:truncate placeholder:text-sm placeholder:leading-[1.375rem]",
            to !== "all" && "border-dashed border-secret",
          )}
        />
        <Menu
          label={t("audience")}
          items={audiences.map(({ id, name }) => ({ label: name, onSelect: () => setTo(id) }))}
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
            onClick={(event) => isSecondTap(event) || write()}
          >
            <PenLine aria-hidden size={18} />
          </IconButton>
        ) : (
          <IconButton
            key="send"
            variant="primary"
            label={t(expression === null ? "send" : "roll")}
            onClick={() => void submit()}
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
