import { clsx } from "clsx";
import { EyeOff, Settings2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { CharacterAvatar } from "@/client/kit/characters/character-avatar";
import { useCampaign, useFromView, useTable } from "@/client/kit/hooks";
import { useSceneNames } from "@/client/kit/scenes/names";
import { SceneNews } from "@/client/kit/scenes/scene-news";
import { IconButton } from "@/client/ui/button";
import { selectableClass } from "@/client/ui/option";
import { castOf } from "@/rules/core/characters/cast";
import { scenesIn } from "@/rules/core/scenes/lookup";
import type { SceneView } from "@/rules/core/scenes/scene";
import { NewSceneButton } from "./new-scene";
import { SceneSettings } from "./scene-settings";

const MOST_KEYS = 9;

function Tab({ scene, index }: { scene: SceneView; index: number }): ReactNode {
  const t = useTranslations("scenes");
  const nameOf = useSceneNames();
  const { look } = useTable();
  const current = useFromView(({ sceneId }) => sceneId === scene.id);
  const party = useFromView((view) => castOf(view.at(scene.id)).filter(({ npc }) => !npc));
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (current) button.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [current]);
  const names = party.map(({ name }) => name).join(", ");
  return (
    <button
      ref={button}
      type="button"
      title={names}
      aria-current={current}
      aria-keyshortcuts={index < MOST_KEYS ? `Shift+${index + 1}` : undefined}
      onClick={() => look(scene.id)}
      className={clsx(
        selectableClass(current),
        "relative flex min-h-11 shrink-0 items-center gap-2 px-3 whitespace-nowrap",
        !scene.entered && "border-dashed",
      )}
    >
      <span className="max-w-24 truncate wide:max-w-48 font-bold">{nameOf(scene.id)}</span>{" "}
      {!scene.entered && (
        <span className="flex items-center gap-1 text-xs text-secret">
          <EyeOff aria-hidden size={14} />
          {t("unseen")}
        </span>
      )}
      {/* A phone's room goes to the scenes that are not on its screen. */}
      <span className={clsx("contents", current && "max-wide:hidden")}>
        <span className="flex gap-0.5 empty:hidden">
          {party.map((character) => (
            <CharacterAvatar key={character.id} character={character} size="small" />
          ))}
        </span>
        <span className="sr-only">{names}</span> <SceneNews sceneId={scene.id} />
      </span>
    </button>
  );
}

/** Absent while the campaign has one scene and it has no name. */
export function SceneTabs(): ReactNode {
  const t = useTranslations("scenes");
  const scenes = useFromView(scenesIn);
  const { archived } = useCampaign();
  const [editing, setEditing] = useState(false);
  if (scenes.length === 1 && !scenes[0]?.name) return null;
  return (
    <nav
      aria-label={t("title")}
      className="flex shrink-0 items-center gap-2 px-3 pt-1.5 wide:px-4 wide:pt-0 wide:pb-2"
    >
      <div className="flex min-w-0 gap-2 overflow-x-auto">
        {scenes.map((scene, index) => (
          <Tab key={scene.id} scene={scene} index={index} />
        ))}
      </div>
      {!archived && (
        <>
          <NewSceneButton className="shrink-0 max-wide:hidden" />
          <IconButton label={t("settings.title")} onClick={() => setEditing(true)}>
            <Settings2 aria-hidden size={18} />
          </IconButton>
        </>
      )}
      {editing && <SceneSettings onClose={() => setEditing(false)} />}
    </nav>
  );
}
