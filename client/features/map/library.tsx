import { ArrowLeft, Grid3x3 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { CardGrid, PrepCard } from "@/client/kit/prep/prep-card";
import { useImageUrl } from "@/client/kit/characters/character-avatar";
import { useCommand, useFromView, useTable } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { Heading } from "@/client/ui/headings";
import { mapOnTable } from "@/rules/core/map/distance";
import type { GameMap, Maps } from "@/rules/core/map/records";
import type { View } from "@/rules/core/view";
import { MapEditor } from "./map-editor";
import { NewMap } from "./new-map";

interface LibraryProps {
  /** In a dialog at the table: called once a map has been put on it. */
  onClose?: () => void;
}

function newestFirst(view: View): GameMap[] {
  return view.all<Maps>("map").toSorted((a, b) => b.added - a.added);
}

function ShowButton({ map, onClose }: LibraryProps & { map: GameMap }): ReactNode {
  const t = useTranslations("map");
  const { send, busy } = useCommand();
  const shown = useFromView((view) => mapOnTable(view)?.id === map.id);
  async function toggle(): Promise<void> {
    if ((await send({ type: "map.show", mapId: shown ? null : map.id })) && !shown) onClose?.();
  }
  return (
    <Button variant={shown ? "plain" : "primary"} busy={busy} onClick={() => void toggle()}>
      {t(shown ? "putAway" : "library.show")}
    </Button>
  );
}

function MapCard({
  map,
  onOpen,
  onClose,
}: LibraryProps & { map: GameMap; onOpen: () => void }): ReactNode {
  const t = useTranslations("map.library");
  const imageUrl = useImageUrl();
  const shown = useFromView((view) => mapOnTable(view)?.id === map.id);
  const { name, imageId, width, height, scale } = map;
  const size = scale && { width: Math.round(width * scale), height: Math.round(height * scale) };
  return (
    <PrepCard
      name={name}
      detail={size ? t("size", size) : t("unscaled")}
      tone={shown ? "amber" : "plain"}
      subject={map.id}
      menu={[]}
      removal={{ type: "map.remove", mapId: map.id }}
      leading={
        <span
          className="flex h-16 w-24 shrink-0 items-center justify-center rounded-lg bg-raised bg-cover bg-center text-quiet"
          style={{
            backgroundImage: imageId
              ? `url(${JSON.stringify(imageUrl(imageId, "thumb"))})`
              : undefined,
          }}
        >
          {!imageId && <Grid3x3 aria-hidden size={32} strokeWidth={1} />}
        </span>
      }
    >
      <ShowButton map={map} onClose={onClose} />
      <Button onClick={onOpen}>{t("open")}</Button>
    </PrepCard>
  );
}

/** The GM's maps. Players see only the one that is on the table. */
export function MapLibrary({ onClose }: LibraryProps): ReactNode {
  const t = useTranslations("map.library");
  const { store } = useTable();
  const maps = useFromView(newestFirst);
  const [openId, setOpenId] = useState<string>();
  const open = maps.find(({ id }) => id === openId);
  if (open) {
    return (
      <div className="@container flex flex-col gap-2.5">
        <div className="flex flex-wrap items-center gap-2">
          <Button onClick={() => setOpenId(undefined)}>
            <ArrowLeft aria-hidden size={16} /> {t("all")}
          </Button>
          <Heading size="small" className="flex-1 basis-32">
            {open.name}
          </Heading>
          <ShowButton map={open} onClose={onClose} />
        </div>
        <MapEditor key={open.id} map={open} />
      </div>
    );
  }
  return (
    <div className="@container flex flex-col gap-2.5">
      <CardGrid>
        {maps.map((map) => (
          <MapCard key={map.id} map={map} onOpen={() => setOpenId(map.id)} onClose={onClose} />
        ))}
      </CardGrid>
      <NewMap onMade={(mapId) => setOpenId(mapId ?? newestFirst(store.getState().view)[0]?.id)} />
    </div>
  );
}
