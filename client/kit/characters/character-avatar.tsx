import type { ComponentProps, ReactNode } from "react";
import { Avatar } from "@/client/ui/avatar";
import type { Identity } from "@/rules/core/characters/character";
import { useTable } from "../hooks";

/** The address of one of the campaign's images, which works in the table view too. */
export function useImageUrl(): (imageId: string, size?: "thumb") => string {
  const { campaignId, viewToken } = useTable().access;
  return (imageId, size) => {
    const query = String(
      new URLSearchParams({ ...(size && { size }), ...(viewToken && { viewToken }) }),
    );
    return `/api/campaigns/${campaignId}/images/${encodeURIComponent(imageId)}${query && `?${query}`}`;
  };
}

interface CharacterAvatarProps extends Pick<ComponentProps<typeof Avatar>, "size"> {
  character: Pick<Identity, "name" | "colour" | "npc"> & { portrait?: string | null };
}

export function CharacterAvatar({ character, size }: CharacterAvatarProps): ReactNode {
  const imageUrl = useImageUrl();
  const { name, colour, npc, portrait } = character;
  return (
    <Avatar
      name={name}
      colour={colour}
      neutral={npc}
      size={size}
      src={portrait && imageUrl(portrait, "thumb")}
    />
  );
}
