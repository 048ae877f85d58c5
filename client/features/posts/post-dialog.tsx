import { Swords } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand, useFromView, useViewer } from "@/client/kit/hooks";
import { BegunElsewhere } from "@/client/kit/scenes/begun-elsewhere";
import { Unsent } from "@/client/kit/unsent";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { ErrorText, SelectField } from "@/client/ui/fields";
import { PinnedActions } from "@/client/ui/pinned-actions";
import { AttachedAction } from "./attached-action";
import { AttachedRolls } from "./attached-rolls";
import { AwaitedPicker, useAwaited } from "./await-posts";
import { NARRATOR, usePost } from "./use-post";
import { WordFields } from "./word-fields";
import { useSceneNames } from "@/client/kit/scenes/names";
import { ownScenes } from "@/rules/core/scenes/lookup";

interface PostDialogProps {
  characterId?: string | null;
  onClose: () => void;
}

export function PostDialog({ characterId, onClose }: PostDialogProps): ReactNode {
  const t = useTranslations("posts");
  const gm = useViewer().role === "gm";
  const { post, voices, speaker, sending, change, moveTo, astray, acceptScene, command, publish } =
    usePost(characterId, onClose);
  const nameOf = useSceneNames();
  const sceneIds = useFromView(ownScenes);
  const here = useFromView(({ sceneId }) => sceneId);
  const awaited = useAwaited();
  const [acting, setActing] = useState(false);
  const { send, busy, error } = useCommand({ inline: true, through: publish });

  const options = [
    ...(gm ? [{ value: NARRATOR, title: t("narrator") }] : []),
    ...voices.map(({ id, name, hidden }) => ({
      value: id,
      title: hidden ? t("hiddenVoice", { name }) : name,
    })),
  ];

  return (
    <Dialog
      wide
      title={speaker ? t("titleAs", { name: speaker.name }) : t("write")}
      onClose={onClose}
    >
      {!sending && <Unsent names={["post"]} />}
      {gm && sceneIds.length > 1 && (
        <SelectField
          label={t("scene")}
          options={sceneIds.map((id) => ({ value: id, title: nameOf(id) }))}
          value={here}
          onChange={moveTo}
        />
      )}
      {options.length > 1 && (
        <SelectField
          label={t("voice")}
          options={options}
          value={speaker?.id ?? NARRATOR}
          onChange={(voice) => change({ voice })}
        />
      )}
      {/* A field that takes the focus is scrolled clear of the pinned buttons. */}
      <div className="flex flex-col gap-3 **:scroll-mb-28">
        <WordFields words={post} onChange={change} busy={sending} />
        <AttachedRolls rolls={post.rolls} onChange={(rolls) => change({ rolls })} />
        {gm && (
          <AwaitedPicker
            values={post.awaits ?? awaited}
            onChange={(awaits) => change({ awaits })}
          />
        )}
      </div>
      <PinnedActions className="border-t">
        <ErrorText>{error}</ErrorText>
        {astray && <BegunElsewhere onAccept={acceptScene} />}
        <div className="flex justify-end gap-2 *:flex-auto @xl:*:flex-none">
          {speaker?.sceneId === here && (
            <Button disabled={busy || astray} onClick={() => setActing(true)}>
              <Swords aria-hidden size={18} className="shrink-0" />
              {t("withAction")}
            </Button>
          )}
          <Button
            variant="primary"
            className="@xl:min-w-40"
            busy={busy}
            disabled={astray}
            onClick={() => void send(command)}
          >
            {t("send")}
          </Button>
        </div>
      </PinnedActions>
      {acting && speaker && (
        <AttachedAction
          character={speaker}
          postWith={(action) => publish({ ...command, action: { ...action } })}
          onClose={() => setActing(false)}
        />
      )}
    </Dialog>
  );
}
