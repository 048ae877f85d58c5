import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { NumberField, TextField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { rounded } from "@/rules/core/map/geometry";
import type { GameMap } from "@/rules/core/map/records";
import { Board } from "./board";
import { METRES, RowForm } from "@/client/kit/map/forms";

interface Edits {
  name?: string;
  gridMetres?: number | null;
}

export function MapEditor({ map }: { map: GameMap }): ReactNode {
  const t = useTranslations();
  const [edits, setEdits] = useState<Edits | null>(null);
  const { id: mapId, grid, scale } = map;
  const square = grid === null || scale === null ? null : rounded(grid * scale);
  const { name = map.name, gridMetres = square } = edits ?? {};
  return (
    <>
      <Board map={map} className="h-[clamp(16rem,52dvh,44rem)]" />
      <RowForm
        command={edits && name.trim() ? { type: "map.update", mapId, ...edits } : null}
        action={t("ui.save")}
        onDone={() => setEdits(null)}
      >
        <TextField
          label={t("map.library.name")}
          hint={t("map.library.nameHint")}
          className="flex-2 basis-40"
          maxLength={LIMITS.name}
          value={name}
          onChange={(value) => setEdits({ ...edits, name: value })}
        />
        <NumberField
          label={t("map.library.square")}
          placeholder={t("map.library.noGrid")}
          className="flex-1 basis-24"
          disabled={scale === null}
          {...METRES}
          value={gridMetres}
          onChange={(value) => setEdits({ ...edits, gridMetres: value })}
          onClear={() => setEdits({ ...edits, gridMetres: null })}
        />
      </RowForm>
    </>
  );
}
