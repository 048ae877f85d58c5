import { useTranslations } from "next-intl";
import type { Scenes } from "@/rules/core/scenes/scene";
import { useFromView } from "../hooks";

/** What to call a scene. Empty for one that this viewer does not know of. */
export function useSceneNames(): (sceneId: string | null) => string {
  const t = useTranslations("scenes");
  const scenes = useFromView((view) => view.all<Scenes>("scene"));
  return (sceneId) => {
    const scene = scenes.find(({ id }) => id === sceneId);
    return scene ? scene.name || t("first") : "";
  };
}
