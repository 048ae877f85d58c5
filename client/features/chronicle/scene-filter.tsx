import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ConfirmButton } from "@/client/kit/confirm-button";
import { useCampaign, useFromView, useViewer } from "@/client/kit/hooks";
import { useSceneNames } from "@/client/kit/scenes/names";
import { SelectField } from "@/client/ui/fields";
import type { Scenes } from "@/rules/core/scenes/scene";

interface SceneFilterProps {
  sceneId: string | undefined;
  onChange: (sceneId: string | undefined) => void;
}

/** Reads one scene at a time. It is also where the GM opens one that is over. */
export function SceneFilter({ sceneId, onChange }: SceneFilterProps): ReactNode {
  const t = useTranslations("scenes");
  const nameOf = useSceneNames();
  const { archived } = useCampaign();
  const opens = useViewer().role === "gm" && !archived;
  const scenes = useFromView((view) =>
    view.all<Scenes>("scene").toSorted((a, b) => b.added - a.added),
  );
  const scene = scenes.find(({ id }) => id === sceneId);
  if (scenes.length < 2) return null;
  return (
    <div className="flex flex-wrap items-center gap-x-2">
      <SelectField
        hideLabel
        className="min-w-40 flex-1"
        label={t("label")}
        options={[
          { value: "", title: t("all") },
          ...scenes.map(({ id }) => ({ value: id, title: nameOf(id) })),
        ]}
        value={scene?.id ?? ""}
        onChange={(id) => onChange(id || undefined)}
      />
      {scene?.open && <p className="text-sm text-quiet">{t("isOpen")}</p>}
      {opens && scene && !scene.open && (
        <ConfirmButton
          label={t("openLog")}
          question={t("openQuestion", { name: nameOf(scene.id) })}
          command={{ type: "scene.update", sceneId: scene.id, open: true }}
        >
          {t("openWarning")}
        </ConfirmButton>
      )}
    </div>
  );
}
