import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useDraft } from "@/client/kit/drafts";
import { useFromView } from "@/client/kit/hooks";
import { CommandForm } from "@/client/kit/prep/command-form";
import { useSceneNames } from "@/client/kit/scenes/names";
import { Button, type ButtonProps } from "@/client/ui/button";
import { MultiChoiceGrid } from "@/client/ui/choices";
import { Dialog } from "@/client/ui/dialog";
import { Checkbox, TextField } from "@/client/ui/fields";
import { castOf } from "@/rules/core/characters/cast";
import { LIMITS } from "@/rules/core/limits";
import { scenesIn } from "@/rules/core/scenes/lookup";

const BLANK: { name: string; characterIds: string[]; open: boolean } = {
  name: "",
  characterIds: [],
  open: false,
};

function NewSceneForm({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("scenes");
  const nameOf = useSceneNames();
  const split = useFromView((view) => scenesIn(view).length > 1);
  const cast = useFromView((view) =>
    castOf(view.everywhere)
      .filter(({ npc, sceneId }) => !npc || sceneId === view.sceneId)
      .sort((a, b) => Number(a.npc) - Number(b.npc)),
  );
  const draft = useDraft("new-scene", BLANK);
  const { name, open } = draft.value;
  const going = cast.filter(({ id }) => draft.value.characterIds.includes(id));
  const characterIds = going.map(({ id }) => id);
  const party = cast.filter(({ npc }) => !npc).map(({ id }) => id);
  return (
    <CommandForm
      action={t(going.some(({ npc }) => !npc) ? "new.begin" : "new.prepare")}
      command={{ type: "scene.add", name, characterIds, open }}
      draft={draft}
      onSent={onClose}
    >
      <TextField
        label={t("name")}
        required
        autoFocus
        maxLength={LIMITS.name}
        value={name}
        onChange={(name) => draft.change({ name })}
      />
      {cast.length > 0 && (
        <MultiChoiceGrid
          label={t("new.who")}
          options={cast.map(({ id, name, sceneId }) => ({
            value: id,
            title: name,
            detail: split && nameOf(sceneId),
          }))}
          values={characterIds}
          onChange={(characterIds) => draft.change({ characterIds })}
        />
      )}
      {party.length > 1 && (
        <Button
          variant="ghost"
          className="-mt-2 -ml-2 self-start text-sm"
          onClick={() => draft.change({ characterIds: [...new Set([...characterIds, ...party])] })}
        >
          {t("new.wholeParty")}
        </Button>
      )}
      <Checkbox
        label={t("open")}
        hint={t("openHint")}
        checked={open}
        onChange={(open) => draft.change({ open })}
      />
    </CommandForm>
  );
}

export function NewSceneButton(look: Pick<ButtonProps, "variant" | "className">): ReactNode {
  const t = useTranslations("scenes.new");
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        <Plus aria-hidden size={18} />
        {t("title")}
      </Button>
      {open && (
        <Dialog title={t("title")} onClose={close}>
          <NewSceneForm onClose={close} />
        </Dialog>
      )}
    </>
  );
}
