import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { MenuItem } from "@/client/ui/menu-list";
import { useCommand } from "../hooks";
import { cardClass, type CardTone } from "@/client/ui/card";
import { ConfirmDialog, Dialog } from "@/client/ui/dialog";
import { Menu } from "@/client/ui/menu";
import type { AnyCommand } from "@/rules/registry";
import { NoteForm, useNote } from "./note-form";

interface PrepCardProps {
  name: string;
  detail?: ReactNode;
  leading?: ReactNode;
  tone?: CardTone;
  /** What its private note is about. */
  subject: string;
  menu: (MenuItem | false)[];
  removal?: AnyCommand;
  /** What else the removal would affect. */
  removalWarning?: ReactNode;
  /** Its buttons. */
  children: ReactNode;
}

export function CardGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid gap-3 @xl:grid-cols-2 @4xl:grid-cols-3">{children}</div>;
}

/** One prepared thing, with the private note that each of them can have. */
export function PrepCard({
  name,
  detail,
  leading,
  tone,
  subject,
  menu,
  removal,
  removalWarning,
  children,
}: PrepCardProps): ReactNode {
  const t = useTranslations("prep");
  const note = useNote(subject);
  const { send, busy } = useCommand();
  const [asking, setAsking] = useState<"note" | "remove">();
  const close = (): void => setAsking(undefined);
  return (
    <div role="group" aria-label={name} className={clsx(cardClass(tone), "flex flex-col gap-2")}>
      <div className="flex items-start gap-3">
        {leading}
        <div className="min-w-0 flex-1">
          <h3 className="line-clamp-3 font-serif text-lg leading-6 font-bold">{name}</h3>
          <div className="text-xs text-quiet">{detail}</div>
        </div>
        <Menu
          label={t("menu", { name })}
          className="-mt-2 -mr-2"
          items={[
            ...menu,
            { label: t("notes.private"), onSelect: () => setAsking("note") },
            removal && { label: t("delete"), danger: true, onSelect: () => setAsking("remove") },
          ]}
        />
      </div>
      {note && (
        <p className="line-clamp-3 border-l-2 border-dashed border-secret pl-2 text-sm whitespace-pre-line text-secret">
          {note}
        </p>
      )}
      <div className="mt-auto flex flex-wrap items-center gap-2 pt-1">{children}</div>
      {asking === "note" && (
        <Dialog title={name} onClose={close}>
          <NoteForm subject={subject} onClose={close} />
        </Dialog>
      )}
      {asking === "remove" && removal && (
        <ConfirmDialog
          title={t("deleteTitle", { name })}
          action={t("delete")}
          busy={busy}
          onConfirm={() => send(removal)}
          onClose={close}
        >
          {removalWarning}
        </ConfirmDialog>
      )}
    </div>
  );
}
