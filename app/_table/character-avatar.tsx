import type { ComponentProps, ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import type { Identity } from "@/rules/core/characters/character";
import { useTable } from "./hooks";

/** The address of one of the campaign's images, which works in the table view too. */
export function useImageUrl(): (imageId: string) => string {
  const { campaignId, viewToken } = useTable().access;
  const query = viewToken ? `?${new URLSearchParams({ viewToken })}` : "";
  return (imageId) => `/api/campaigns/${campaignId}/images/${encodeURIComponent(imageId)}${query}`;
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
      src={portrait && imageUrl(portrait)}
    />
  );
}
