import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DraftNote } from "@/client/kit/draft-note";
import { useTextDraft } from "@/client/kit/drafts";
import { useCommand } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { TextArea } from "@/client/ui/fields";
import { MOST } from "@/rules/zone/characters/bounds";
import type { SheetProps } from "../props";
import { SheetPanel } from "./sheet-panel";

function StoryEditor({ characterId, sheet }: SheetProps): ReactNode {
  const t = useTranslations();
  const draft = useTextDraft(`story:${characterId}`, sheet.story);
  const { send, busy, error } = useCommand({ inline: true });
  const save = (): void => void send({ type: "story.set", characterId, story: draft.text }, draft);
  return (
    <>
      <TextArea
        hideLabel
        label={t("sheet.story")}
        rows={6}
        maxLength={MOST.story}
        {...draft.field}
        error={error}
      />
      <Button
        className="self-end"
        busy={busy || !!draft.waiting}
        disabled={!draft.changed}
        onClick={save}
      >
        {t("ui.save")}
      </Button>
      <DraftNote draft={draft} />
    </>
  );
}

export function Story(props: SheetProps): ReactNode {
  const t = useTranslations("sheet");
  const { story } = props.sheet;
  return (
    <SheetPanel open title={t("story")} editor={<StoryEditor {...props} />}>
      <p className={story ? "whitespace-pre-line" : "text-quiet"}>{story || t("noStory")}</p>
    </SheetPanel>
  );
}
