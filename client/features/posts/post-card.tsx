import { Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { Suspense, useState, type ReactNode } from "react";
import { LocalTime } from "@/client/ui/local-time";
import { CharacterAvatar } from "@/client/kit/characters/character-avatar";
import { useFromView, useTable, useViewer } from "@/client/kit/hooks";
import { lazily, type EntryProps } from "@/client/kit/slots/slots";
import { Avatar } from "@/client/ui/avatar";
import { IconButton } from "@/client/ui/button";
import { Prose } from "@/client/ui/prose/prose";
import type { Characters } from "@/rules/core/characters/character";
import type { Posts } from "@/rules/core/posts/post";

const EditDialog = lazily(async () => (await import("./edit-dialog")).EditDialog);

function Edited({ at }: { at: number | null }): ReactNode {
  const t = useTranslations("posts");
  return at === null ? null : (
    <>
      {" "}
      · {t("edited")} <LocalTime at={at} />
    </>
  );
}

export function PostCard({ entry }: EntryProps<Posts>): ReactNode {
  const t = useTranslations();
  const { author, inCharacter, speaker, text, aside, note, editedAt, noteEditedAt } = entry.view;
  const portrait = useFromView(
    (view) => view.find<Characters>("character", speaker?.id ?? "")?.portrait,
  );
  const { readOnly } = useTable();
  const { seatId, role } = useViewer();
  const [editing, setEditing] = useState(false);
  const name = inCharacter ? (speaker?.name ?? t("table.someone")) : author.name;
  return (
    <div className="-mx-3 flex flex-col gap-2 border-t pt-3">
      <div className="flex items-center gap-2">
        {speaker ? (
          <CharacterAvatar character={{ ...speaker, portrait }} />
        ) : (
          <Avatar name={inCharacter ? "?" : name} colour={author.colour} neutral={inCharacter} />
        )}
        <div className="min-w-0 flex-1">
          <p className="font-serif text-lg leading-5 font-bold">
            <bdi>{name}</bdi>
          </p>
          <p className="text-xs text-quiet">
            {author.gm ? (
              <span className="rounded bg-raised px-1">{t("table.gm")}</span>
            ) : (
              author.name !== name && <bdi>{author.name}</bdi>
            )}{" "}
            <LocalTime at={entry.at} />
            <Edited at={editedAt} />
          </p>
        </div>
        {author.seatId === seatId && role !== "spectator" && !readOnly && (
          <IconButton
            label={t("posts.edit")}
            className="print:hidden"
            onClick={() => setEditing(true)}
          >
            <Pencil aria-hidden size={16} />
          </IconButton>
        )}
      </div>
      {text && (
        <div className="overflow-hidden leading-6">
          <Prose text={text} />
        </div>
      )}
      {aside && (
        <p className="text-sm whitespace-pre-wrap text-quiet">
          <strong className="font-medium">{t("posts.aside")}:</strong> {aside}
        </p>
      )}
      {note && (
        <div className="rounded-lg border border-dashed border-secret px-2.5 py-1.5">
          <p className="text-xs text-secret">
            {t("posts.noteShown")}
            <Edited at={noteEditedAt} />
          </p>
          <p className="text-sm whitespace-pre-wrap">{note}</p>
        </div>
      )}
      {editing && (
        <Suspense>
          <EditDialog entry={entry} onClose={() => setEditing(false)} />
        </Suspense>
      )}
    </div>
  );
}
