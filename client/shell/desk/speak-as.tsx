import { MessageCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CharacterAvatar } from "@/client/kit/characters/character-avatar";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useSpeakAs } from "@/client/kit/speaking";

/** An NPC's avatar as a button, which takes no more of a crowded card than the avatar does. */
export function SpeakAs({ character }: CharacterProps): ReactNode {
  const t = useTranslations("speech");
  const speakAs = useSpeakAs();
  const label = t("speakAs", { name: character.name });
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className="relative z-1 -m-1 flex shrink-0 rounded-full p-1 hover:bg-amber-fill"
      onClick={() => speakAs(character.id)}
    >
      <CharacterAvatar character={character} />
      <MessageCircle
        aria-hidden
        className="absolute right-0 bottom-0 size-5 rounded-full border border-edge bg-raised p-0.5"
      />
    </button>
  );
}
