import type { ReactNode } from "react";
import { useSceneNames } from "@/client/kit/scenes/names";
import { SceneNews } from "@/client/kit/scenes/scene-news";
import { Button } from "@/client/ui/button";
import type { CharacterView } from "@/rules/core/characters/character";

interface OwnElsewhereProps {
  characters: CharacterView[];
  onSwitch: (id: string) => void;
}

/** A player's characters in other scenes, each one tap away, with what is new there. */
export function OwnElsewhere({ characters, onSwitch }: OwnElsewhereProps): ReactNode {
  const nameOf = useSceneNames();
  return (
    <div className="flex basis-full gap-2 overflow-x-auto pt-1 pr-3">
      {characters.map(({ id, name, sceneId }) => (
        <Button key={id} className="shrink-0 text-sm" onClick={() => onSwitch(id)}>
          {name} · {nameOf(sceneId)} {sceneId && <SceneNews sceneId={sceneId} />}
        </Button>
      ))}
    </div>
  );
}
