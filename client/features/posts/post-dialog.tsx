import { Swords } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useSeatKey } from "@/client/kit/drafts";
import { useCommand, useFromView, useViewer } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { ErrorText, SelectField } from "@/client/ui/fields";
import { PinnedActions } from "@/client/ui/pinned-actions";
import { useStored } from "@/client/ui/stored";
import { byArrival } from "@/rules/core/characters/cast";
import type { Characters } from "@/rules/core/characters/character";
import { controls } from "@/rules/core/viewer";
import type { AnyCommand } from "@/rules/registry";
import { AttachedAction } from "./attached-action";
import { AttachedRolls } from "./attached-rolls";
import { AwaitedPicker, useAwaited } from "./await-posts";
import { useWordsDraft, WordFields } from "./word-fields";

const NARRATOR = "";

export function PostDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("posts");
  const seatKey = useSeatKey();
  const gm = useViewer().role === "gm";
  const voices = useFromView((view) =>
    view
      .all<Characters>("character")
      .filter(
        (each) =>
          controls(view.viewer, each) && (each.status === "active" || each.status === "library"),
      )
      .sort(byArrival),
  );
  const draft = useWordsDraft("post");
  const [voice, setVoice] = useStored(`${seatKey}:post:voice`);
  const [dice, setDice] = useStored(`${seatKey}:post:dice`);
  const [awaits, setAwaits] = useState<string[]>();
  const awaited = useAwaited();
  const [acting, setActing] = useState(false);
  const { send, busy, error } = useCommand({ inline: true });

  const speaker = voices.find(({ id }) => id === voice) ?? (gm ? undefined : voices[0]);
  const rolls = dice.split("\n").slice(1);
  const setRolls = (all: string[]): void => setDice(["", ...all].join("\n"));
  const options = [
    ...(gm ? [{ value: NARRATOR, title: t("narrator") }] : []),
    ...voices.map(({ id, name, hidden }) => ({
      value: id,
      title: hidden ? t("hiddenVoice", { name }) : name,
    })),
  ];

  function postWith(action?: AnyCommand): AnyCommand {
    const characterId = speaker?.id ?? null;
    return {
      type: "post.write",
      characterId,
      ...draft.words,
      rolls: rolls.filter(Boolean),
      action: action && { ...action },
      awaits,
    };
  }

  function finish(): void {
    draft.discard();
    setRolls([]);
    onClose();
  }

  return (
    <Dialog
      wide
      title={speaker ? t("titleAs", { name: speaker.name }) : t("write")}
      onClose={onClose}
    >
      {options.length > 1 && (
        <SelectField
          label={t("voice")}
          options={options}
          value={speaker?.id ?? NARRATOR}
          onChange={setVoice}
        />
      )}
      {/* A field that takes the focus is scrolled clear of the pinned buttons. */}
      <div className="flex flex-col gap-3 **:scroll-mb-28">
        <WordFields draft={draft} busy={busy} />
        <AttachedRolls rolls={rolls} onChange={setRolls} />
        {gm && <AwaitedPicker values={awaits ?? awaited} onChange={setAwaits} />}
      </div>
      <PinnedActions className="border-t">
        <ErrorText>{error}</ErrorText>
        <div className="flex justify-end gap-2 *:flex-auto @xl:*:flex-none">
          {speaker?.status === "active" && (
            <Button onClick={() => setActing(true)}>
              <Swords aria-hidden size={18} className="shrink-0" />
              {t("withAction")}
            </Button>
          )}
          <Button
            variant="primary"
            className="@xl:min-w-40"
            busy={busy}
            onClick={async () => (await send(postWith())) && finish()}
          >
            {t("send")}
          </Button>
        </div>
      </PinnedActions>
      {acting && speaker && (
        <AttachedAction
          character={speaker}
          postWith={postWith}
          onPosted={finish}
          onClose={() => setActing(false)}
        />
      )}
    </Dialog>
  );
}
