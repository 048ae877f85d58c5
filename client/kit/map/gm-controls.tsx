import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CommandButton } from "../command-button";
import { useCommand, useFromView } from "../hooks";
import { IconButton } from "@/client/ui/button";
import type { Characters } from "@/rules/core/characters/character";
import type { Token } from "@/rules/core/map/records";
import { knowsPlace } from "@/rules/core/map/walls/route";
import type { AnyCommand } from "@/rules/registry";
import { Piece, type PieceProps } from "./piece";
import { useSight } from "./sight";

export function PutAway(): ReactNode {
  const t = useTranslations("map");
  const { send, busy } = useCommand();
  return (
    <IconButton
      label={t("putAway")}
      busy={busy}
      onClick={() => void send({ type: "map.show", mapId: null })}
    >
      <X aria-hidden size={18} />
    </IconButton>
  );
}

export function TokenControls({
  token: { mapId, characterId, hidden },
}: {
  token: Token;
}): ReactNode {
  const t = useTranslations("map");
  const character = useFromView((view) => view.find<Characters>("character", characterId));
  // One who is only unseen shows as soon as the party comes, unless the token is hidden.
  const unknown = character?.hidden && character.sighting !== "unseen";
  const toggle: AnyCommand =
    unknown && !hidden
      ? { type: "character.update", characterId, hidden: false }
      : { type: "token.hide", mapId, characterId, hidden: !hidden };
  return (
    <>
      <CommandButton command={toggle}>
        {t(hidden || unknown ? "revealToken" : "hideToken")}
      </CommandButton>
      <CommandButton command={{ type: "token.remove", mapId, characterId }}>
        {t("removeToken")}
      </CommandButton>
    </>
  );
}

export function MovablePin({ pinId, ...piece }: PieceProps & { pinId: string }): ReactNode {
  const { send } = useCommand();
  const { map, asPlayer } = useSight();
  const covered = useFromView((view) => asPlayer && !knowsPlace(view, map, piece.at));
  if (covered) return null;
  return <Piece {...piece} onMove={(at) => send({ type: "pin.update", pinId, at })} />;
}
