import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useNpcs } from "@/client/kit/characters/use-npcs";
import { useCommand, useView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { ConfirmDialog, Dialog } from "@/client/ui/dialog";
import { Eyebrow } from "@/client/ui/headings";
import { Markdown } from "@/client/ui/markdown";
import type { Characters } from "@/rules/core/characters/character";
import type { Maps } from "@/rules/core/map/records";
import type { Notes } from "@/rules/core/notes/topic";
import type { Encounters } from "@/rules/core/prep/encounters";
import type { Handouts } from "@/rules/core/prep/handouts";
import { NothingFound, SearchBar, useSearch } from "../search";
import { NoteForm } from "@/client/kit/prep/note-form";

/** A note on nothing in particular. Its id is the time, so that the newest sorts first. */
function newPage(): string {
  return `page:${Date.now()}`;
}

function pageTime(subject: string): number {
  return Number(/^page:(\d+)$/.exec(subject)?.[1] ?? -1);
}

export function NoteList(): ReactNode {
  const t = useTranslations("prep");
  const view = useView();
  const search = useSearch();
  const { npcs } = useNpcs();
  const { send, busy } = useCommand();
  const [open, setOpen] = useState<{ subject: string; to: "add" | "edit" | "delete" }>();
  const close = (): void => setOpen(undefined);

  function about(subject: string): string {
    const named =
      view.find<Characters>("character", subject) ??
      view.find<Encounters>("encounter", subject) ??
      view.find<Maps>("map", subject) ??
      npcs.find((npc) => npc.subject === subject);
    const name = named?.name ?? view.find<Handouts>("handout", subject)?.title;
    return name ?? t("notes.about", { kind: subject.split(":")[0] ?? "" });
  }

  const notes = view
    .all<Notes>("note")
    .filter(({ seatId, subject, text }) => seatId === null && search.finds(text, about(subject)))
    .sort((a, b) => pageTime(b.subject) - pageTime(a.subject) || (a.subject < b.subject ? -1 : 1));

  return (
    <>
      <SearchBar search={search}>
        <Button variant="primary" onClick={() => setOpen({ subject: newPage(), to: "add" })}>
          <Plus aria-hidden size={18} />
          {t("notes.add")}
        </Button>
      </SearchBar>
      {notes.length === 0 && (
        <NothingFound search={search} title={t("notes.empty")} hint={t("notes.emptyText")} />
      )}
      <div className="gap-3 @2xl:columns-2">
        {notes.map(({ id, subject, text }) => (
          <Card
            key={id}
            role="group"
            aria-label={about(subject)}
            tone="secret"
            className="mb-3 flex break-inside-avoid flex-col gap-2"
          >
            <Eyebrow as="h3">{about(subject)}</Eyebrow>
            <Markdown text={text} />
            <div className="flex gap-2">
              <Button onClick={() => setOpen({ subject, to: "edit" })}>{t("edit")}</Button>
              <Button variant="ghost" onClick={() => setOpen({ subject, to: "delete" })}>
                {t("delete")}
              </Button>
            </div>
          </Card>
        ))}
      </div>
      {open && open.to !== "delete" && (
        <Dialog title={about(open.subject)} onClose={close}>
          <NoteForm
            subject={open.subject}
            draftKey={open.to === "add" ? "new" : undefined}
            onClose={close}
          />
        </Dialog>
      )}
      {open?.to === "delete" && (
        <ConfirmDialog
          title={t("notes.deleteTitle")}
          action={t("delete")}
          busy={busy}
          onConfirm={() => send({ type: "note.set", subject: open.subject, text: "" }).then(close)}
          onClose={close}
        />
      )}
    </>
  );
}
