import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSeatKey } from "@/app/_table/drafts";
import { useCommand, useView, useViewer } from "@/app/_table/hooks";
import { Button, IconButton } from "@/app/_ui/button";
import { Chip } from "@/app/_ui/chip";
import { Checkbox, TextArea } from "@/app/_ui/fields";
import { useStored } from "@/app/_ui/stored";
import { MOST } from "@/rules/zone/characters/bounds";
import { loadOf } from "@/rules/zone/characters/load";
import type { SheetProps } from "./scores";
import { SheetPanel } from "./sheet-panel";
import { AddItem, LoadBar, Weight } from "./weight";

function ItemEditor({ characterId, sheet }: SheetProps): ReactNode {
  const t = useTranslations("sheet");
  const { role } = useViewer();
  const { send, busy } = useCommand();
  return (
    <>
      <ul className="empty:hidden">
        {sheet.items.map(({ id: itemId, name, broken }) => (
          <li key={itemId} aria-label={name} className="flex items-center gap-2">
            <span className="min-w-0 flex-1">{name}</span>
            {role === "gm" && (
              <Checkbox
                label={t("broken")}
                checked={broken}
                onChange={(value) =>
                  void send({ type: "item.edit", characterId, itemId, broken: value })
                }
              />
            )}
            <IconButton
              label={t("remove", { name })}
              busy={busy}
              onClick={() => void send({ type: "item.remove", characterId, itemId })}
            >
              <Trash2 aria-hidden size={18} />
            </IconButton>
          </li>
        ))}
      </ul>
      <AddItem busy={busy} onAdd={(item) => send({ type: "item.add", characterId, ...item })} />
    </>
  );
}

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
