import { useTranslations } from "next-intl";
import type { Scenes } from "@/rules/core/scenes/scene";
import { useFromView } from "../hooks";

/** What to call a scene, now or as of a commit. Empty for one that this viewer does not know of. */
export function useSceneNames(): (sceneId: string | null, seq?: number) => string {
  const t = useTranslations("scenes");
  const scenes = useFromView((view) => view.all<Scenes>("scene"));
  return (sceneId, seq = Infinity) => {
    const scene = scenes.find(({ id }) => id === sceneId);
    if (scene?.name === "") return t("first");
    return scene?.names.findLast(({ since }) => since <= seq)?.name ?? "";
  };
}
