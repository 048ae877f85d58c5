import { useTranslations } from "next-intl";
import { Suspense, useState, type ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import { Disclosure } from "@/client/ui/disclosure";
import { Loading } from "@/client/ui/empty-state";
import { TextArea, TextField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { noteId } from "@/rules/core/notes/note-id";
import type { Notes } from "@/rules/core/notes/topic";
import { DraftNote } from "../draft-note";
import { useTextDraft } from "../drafts";
import { useCommand, useFromView, useSlots, useViewer } from "../hooks";
import { Parts, useApplicable } from "../slots/parts";
import type { CharacterProps } from "../slots/slots";

function Note({ subject }: { subject: string }): ReactNode {
  const t = useTranslations();
  const { role } = useViewer();
  const saved = useFromView(
    (view) => view.find<Notes>("note", noteId(view.viewer, subject))?.text ?? "",
  );
  const draft = useTextDraft(`note:${subject}`, saved);
  const { send, busy, error } = useCommand({ inline: true });
  const save = (): void => void send({ type: "note.set", subject, text: draft.text }, draft);
  return (
    <div className="flex flex-col gap-2">
      <TextArea
        label={t(role === "gm" ? "table.sheet.gmNotes" : "table.sheet.notes")}
        {...draft.field}
        error={error}
      />
      {draft.changed && (
        <div className="flex flex-wrap justify-end gap-2">
          <DraftNote draft={draft} />
          <Button busy={busy || !!draft.waiting} onClick={save}>
            {t("table.sheet.saveNotes")}
          </Button>
        </div>
      )}
    </div>
  );
}

function Rename({ character }: CharacterProps): ReactNode {
  const t = useTranslations("table.sheet");
  const [name, setName] = useState(character.name);
  const { send, busy } = useCommand();
  return (
    <Disclosure summary={t("rename")}>
      <form
        className="flex items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          void send({ type: "character.update", characterId: character.id, name });
        }}
      >
        <TextField
          className="flex-1"
          label={t("newName")}
          required
          maxLength={LIMITS.name}
          value={name}
          onChange={setName}
        />
        <Button type="submit" busy={busy} disabled={name.trim() === character.name}>
          {t("rename")}
        </Button>
      </form>
    </Disclosure>
  );
}

export function Sheet({ character }: CharacterProps): ReactNode {
  const t = useTranslations("table.sheet");
  const slots = useSlots();
  const orders = useApplicable(slots.standingOrders, { character });
  return (
    <Suspense key={character.id} fallback={<Loading />}>
      <Parts of={slots.sheet} props={{ character }} />
      {orders.length > 0 && character.status === "active" && (
        <Panel title={t("orders")}>
          <p className="text-xs text-quiet">{t("ordersHint")}</p>
          <Parts of={orders} props={{ character }} />
        </Panel>
      )}
      <Note subject={character.id} />
      <Rename character={character} />
    </Suspense>
  );
}
