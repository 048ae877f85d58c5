import { clsx } from "clsx";
import { Pin } from "lucide-react";
import { useTranslations } from "next-intl";
import { Component, memo, Suspense, type ReactNode } from "react";
import { cardClass } from "@/client/ui/card";
import { FreshDice } from "@/client/ui/dice";
import { Menu } from "@/client/ui/menu";
import type { EntryView } from "@/rules/core/protocol";
import { useCommand, useSlots, useTable, useTableState, useViewer } from "../hooks";
import { useTools } from "../slots/tools";
import { cardOf } from "./entry-text";

/** The log is for ever, so one card that cannot be drawn must not take the table down with it. */
class Contained extends Component<{ fallback: ReactNode; children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}

function EntryMenu({ entry }: { entry: EntryView }): ReactNode {
  const t = useTranslations("log");
  const { send } = useCommand();
  const { items, dialog } = useTools(useSlots().entryTools, { entry });
  const pin = {
    label: t(entry.pinned ? "unpin" : "pin"),
    onSelect: () => void send({ type: "entry.pin", entryId: entry.id, pinned: !entry.pinned }),
  };
  return (
    <div className="absolute -top-7 right-1 z-10 opacity-0 pointer-coarse:not-group-focus-within:pointer-events-none group-focus-within:opacity-100 group-hover:opacity-100 has-aria-expanded:opacity-100 print:hidden">
      <Menu variant="plain" label={t("entryMenu")} items={[...items, pin]} />
      {dialog}
    </div>
  );
}

interface EntryProps {
  entry: EntryView;
  menu?: boolean;
  /** It came with the post above it. */
  attached?: boolean;
}

export const Entry = memo(function Entry({ entry, menu = true, attached }: EntryProps): ReactNode {
  const t = useTranslations("log");
  const card = cardOf(useSlots(), entry);
  const fresh = useTableState((state) => entry.seq > state.openedAt);
  const { readOnly } = useTable();
  const { role } = useViewer();
  const unreadable = <p className="text-sm text-quiet">{t("unreadable")}</p>;
  return (
    <article
      tabIndex={-1}
      data-entry={entry.id}
      className={clsx(
        "group @container relative flex flex-col gap-2 outline-none",
        attached &&
          "ml-4 before:absolute before:-top-2.5 before:bottom-0 before:-left-3 before:border-l-2",
        card?.bare && !entry.secret ? "px-3" : cardClass(entry.secret ? "secret" : "plain"),
      )}
    >
      {entry.secret && <span className="sr-only">{t("secret")}</span>}
      {(entry.struck || entry.pinned) && (
        <p className="-mb-1 flex items-center gap-1 text-xs text-amber">
          {entry.pinned && <Pin aria-hidden size={12} />}
          {[entry.pinned && t("pinned"), entry.struck && t("struck")].filter(Boolean).join(" · ")}
        </p>
      )}
      <div
        className={clsx(
          "flex flex-col gap-2",
          entry.struck && "line-through grayscale [&_svg]:opacity-40",
        )}
      >
        <Contained fallback={unreadable}>
          <Suspense fallback={<div className="h-16" />}>
            <FreshDice value={fresh}>
              {card ? <card.Card entry={{ ...entry, view: entry.view ?? {} }} /> : unreadable}
            </FreshDice>
          </Suspense>
        </Contained>
      </div>
      {menu && !readOnly && role !== "spectator" && <EntryMenu entry={entry} />}
    </article>
  );
});
