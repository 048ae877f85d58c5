import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useDraft } from "@/client/kit/drafts";
import { useCommand, useView } from "@/client/kit/hooks";
import { CommandForm } from "@/client/kit/prep/command-form";
import { useSceneNames } from "@/client/kit/scenes/names";
import { Dialog } from "@/client/ui/dialog";
import { Checkbox, SelectField, TextField } from "@/client/ui/fields";
import { Heading } from "@/client/ui/headings";
import { castOf } from "@/rules/core/characters/cast";
import { LIMITS } from "@/rules/core/limits";
import { scenesIn } from "@/rules/core/scenes/lookup";
import { scenesOf, witnessOf } from "@/rules/core/scenes/standpoint";
import type { Scenes, SceneView } from "@/rules/core/scenes/scene";
import type { WhereaboutsRecord } from "@/rules/core/scenes/whereabouts";
import type { Seats } from "@/rules/core/seats/seat";

interface Closable {
  onClose: () => void;
}

function Form({ scene, onClose }: { scene: SceneView } & Closable): ReactNode {
  const t = useTranslations();
  const draft = useDraft(`scene:${scene.id}`, { name: scene.name, open: scene.open });
  const { name, open } = draft.value;
  return (
    <CommandForm
      action={t("ui.save")}
      command={{ type: "scene.update", sceneId: scene.id, name: name.trim() || undefined, open }}
      draft={draft}
      onSent={onClose}
    >
      <TextField
        label={t("scenes.name")}
        maxLength={LIMITS.name}
        value={name}
        onChange={(name) => draft.change({ name })}
      />
      <Checkbox
        label={t("scenes.open")}
        hint={t("scenes.openHint")}
        checked={open}
        onChange={(open) => draft.change({ open })}
      />
    </CommandForm>
  );
}

/** Which scene the table view is shown, and each seat that has no character. */
function Followers(): ReactNode {
  const t = useTranslations();
  const nameOf = useSceneNames();
  const view = useView();
  const { send } = useCommand();
  const { all } = view.one<WhereaboutsRecord>("whereabouts");
  const options = scenesIn(view).map(({ id }) => ({ value: id, title: nameOf(id) }));
  const playing = castOf(view.everywhere).map(({ seatId }) => seatId);
  const followers = view
    .all<Seats>("seat")
    .filter(({ status, role }) => status === "active" && role !== "gm")
    .filter(({ id, role }) => role === "spectator" || !playing.includes(id));
  if (!all || options.length < 2) return null;
  return (
    <>
      <Heading as="h3" size="small" className="mt-2">
        {t("scenes.settings.followers")}
      </Heading>
      {[{ id: null, name: t("desk.view.title") }, ...followers].map(({ id: seatId, name }) => (
        <SelectField
          key={seatId}
          label={name}
          options={options}
          value={scenesOf(all, witnessOf({ seatId }))[0] ?? ""}
          onChange={(sceneId) => void send({ type: "scene.follow", sceneId, seatId })}
        />
      ))}
    </>
  );
}

export function SceneSettings({ onClose }: Closable): ReactNode {
  const t = useTranslations("scenes.settings");
  const view = useView();
  const [sceneId] = useState(view.sceneId);
  const scene = view.find<Scenes>("scene", sceneId);
  return (
    <Dialog title={t("title")} onClose={onClose}>
      {scene && <Form scene={scene} onClose={onClose} />}
      <Followers />
    </Dialog>
  );
}
