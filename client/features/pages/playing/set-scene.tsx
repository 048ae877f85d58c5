import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFromView } from "@/client/kit/hooks";
import { LIMITS } from "@/rules/core/limits";
import { fold } from "@/rules/core/pages/paths";
import type { Scenes } from "@/rules/core/scenes/scene";
import { Done, SmallButton } from "./small";

/** A page's title is the GM's own until they name the scene after it, and so make it a known place. */
export function SetScene({ title }: { title: string }): ReactNode {
  const t = useTranslations("pages");
  const scene = useFromView((view) => view.find<Scenes>("scene", view.sceneId));
  const name = title.slice(0, LIMITS.name).trim();
  if (!scene) return null;
  if (fold(scene.name) === fold(name)) return <Done>{t("sceneIsHere")}</Done>;
  return (
    <SmallButton
      title={t("setSceneHint")}
      command={{ type: "scene.update", sceneId: scene.id, name }}
    >
      {t("setScene")}
    </SmallButton>
  );
}
