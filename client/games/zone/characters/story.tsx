import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSeatKey } from "@/client/kit/drafts";
import { useCommand } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { TextArea } from "@/client/ui/fields";
import { useStored } from "@/client/ui/stored";
import { MOST } from "@/rules/zone/characters/bounds";
import type { SheetProps } from "../props";
import { SheetPanel } from "./sheet-panel";

function StoryEditor({ characterId, sheet }: SheetProps): ReactNode {
  const t = useTranslations();
  const [story, setStory] = useStored(`${useSeatKey()}:story:${characterId}`, sheet.story);
  const { send, busy, error } = useCommand({ inline: true });
  async function save(): Promise<void> {
    if (await send({ type: "story.set", characterId, story })) setStory(sheet.story);
  }
  return (
    <>
      <TextArea
        hideLabel
        label={t("sheet.story")}
        rows={6}
        maxLength={MOST.story}
        value={story}
        onChange={setStory}
        error={error}
      />
      <Button
        className="self-end"
        busy={busy}
        disabled={story === sheet.story}
        onClick={() => void save()}
      >
        {t("ui.save")}
      </Button>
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
