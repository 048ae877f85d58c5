import { Dices, Swords } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useSeatKey } from "@/app/_table/drafts";
import { useCommand, useFromView, useViewer } from "@/app/_table/hooks";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { ErrorText, SelectField } from "@/app/_ui/fields";
import { useStored } from "@/app/_ui/stored";
import { byArrival } from "@/rules/core/characters/cast";
import type { Characters } from "@/rules/core/characters/character";
import { MOST_POST_ROLLS } from "@/rules/core/posts/length";
import { controls } from "@/rules/core/viewer";
import type { AnyCommand } from "@/rules/registry";
import { AttachedAction } from "./attached-action";
import { AttachedRolls } from "./attached-rolls";
import { AwaitedPicker, useAwaited } from "./await-posts";
import { useWordsDraft, WordFields } from "./word-fields";

const NARRATOR = "";
const FIRST_ROLL = "d20";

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
      <WordFields draft={draft} busy={busy} />
      <AttachedRolls rolls={rolls} onChange={setRolls} />
      {gm && <AwaitedPicker values={awaits ?? awaited} onChange={setAwaits} />}
      <ErrorText>{error}</ErrorText>
      <div className="sticky -bottom-4 -mb-4 flex flex-wrap gap-2 bg-ground pt-1 pb-4 *:flex-auto @xl:*:flex-none">
        <Button
          disabled={rolls.length >= MOST_POST_ROLLS}
          onClick={() => setRolls([...rolls, rolls.at(-1) ?? FIRST_ROLL])}
        >
          <Dices aria-hidden size={18} />
          {t("addRoll")}
        </Button>
        {speaker?.status === "active" && (
          <Button onClick={() => setActing(true)}>
            <Swords aria-hidden size={18} />
            {t("withAction")}
          </Button>
        )}
        <Button
          variant="primary"
          className="min-w-40 @xl:ml-auto"
          busy={busy}
          onClick={async () => (await send(postWith())) && finish()}
        >
          {t("send")}
        </Button>
      </div>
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
