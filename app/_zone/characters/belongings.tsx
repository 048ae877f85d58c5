import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSeatKey } from "@/app/_table/drafts";
import { useCommand, useView } from "@/app/_table/hooks";
import { lazily } from "@/app/_table/slots";
import { Button } from "@/app/_ui/button";
import { Chip } from "@/app/_ui/chip";
import { TextArea } from "@/app/_ui/fields";
import { useStored } from "@/app/_ui/stored";
import { MOST } from "@/rules/zone/characters/bounds";
import { loadOf } from "@/rules/zone/characters/load";
import type { SheetProps } from "./scores";
import { SheetPanel } from "./sheet-panel";
import { LoadBar, Weight } from "./weight";

const ItemEditor = lazily(async () => (await import("./item-editor")).ItemEditor);

export function Belongings({ characterId, sheet }: SheetProps): ReactNode {
  const t = useTranslations("sheet");
  const load = loadOf(useView(), sheet, characterId);
  return (
    <SheetPanel
      open
      title={t("belongings")}
      editor={<ItemEditor characterId={characterId} sheet={sheet} />}
    >
      {sheet.items.length === 0 && <p className="text-quiet">{t("noItems")}</p>}
      <ul className="flex flex-col gap-1 empty:hidden">
        {sheet.items.map(({ id, name, grams, broken }) => (
          <li key={id} className="flex items-baseline justify-between gap-2">
            <span className="min-w-0">
              {name} {broken && <Chip tone="harm">{t("broken")}</Chip>}
            </span>
            <Weight grams={grams} />
          </li>
        ))}
      </ul>
      <LoadBar load={load} />
    </SheetPanel>
  );
}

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
