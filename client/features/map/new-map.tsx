import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { upload } from "@/client/api/upload";
import { ImageUpload } from "@/client/kit/prep/image-upload";
import { useCampaign, useCommand, useFromView } from "@/client/kit/hooks";
import { Panel } from "@/client/ui/card";
import { NumberField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { SQUARE, WIDEST_MAP } from "@/rules/core/map/geometry";
import { METRES, RowForm } from "@/client/kit/map/forms";
import type { Maps } from "@/rules/core/map/records";
import { IMAGE_LIMITS } from "@/rules/core/prep/image-limits";

const SQUARES = { min: 2, max: WIDEST_MAP / SQUARE };
const UNIVERSAL_VTT = {
  extensions: [".dd2vtt", ".df2vtt", ".uvtt"],
  megabytes: IMAGE_LIMITS.vttMegabytes,
};
const FIELD = "flex-1 basis-20";

export function NewMap({ onMade }: { onMade: (mapId?: string) => void }): ReactNode {
  const t = useTranslations("map.library");
  const { send } = useCommand();
  const count = useFromView((view) => view.all<Maps>("map").length);
  const [ground, setGround] = useState({ columns: 30, rows: 20, metres: 1 });

  const campaignId = useCampaign().id;
  // Players read a map's name. A Universal VTT file is named after its map, and a picture seldom is.
  const name = t("numbered", { number: count + 1 });

  async function sendPlan(file: File, onProgress: (share: number) => void): Promise<void> {
    const title = file.name
      .replace(/\.\w+$/, "")
      .trim()
      .slice(0, LIMITS.name);
    const url = `/api/campaigns/${campaignId}/maps?${new URLSearchParams({ name: title || name })}`;
    onMade((await upload<{ mapId: string }>(url, file, { onProgress })).mapId);
  }

  async function pictured(image: { id: string; width: number; height: number }): Promise<void> {
    const { id: imageId, width, height } = image;
    if (await send({ type: "map.add", name, ground: { imageId, width, height } })) onMade();
  }

  return (
    <div className="grid gap-2.5 @2xl:grid-cols-[2fr_3fr]">
      <Panel title={t("picture")}>
        <p className="flex-1 text-sm text-quiet">{t("pictureHint")}</p>
        <ImageUpload
          use="map"
          variant="primary"
          label={t("upload")}
          onUploaded={pictured}
          richer={{ ...UNIVERSAL_VTT, send: sendPlan }}
        />
      </Panel>
      <Panel title={t("blank")} className="justify-between">
        <RowForm
          command={{ type: "map.add", name: t("blank"), ground }}
          action={t("makeGrid")}
          onDone={() => onMade()}
        >
          <NumberField
            label={t("columns")}
            className={FIELD}
            {...SQUARES}
            value={ground.columns}
            onChange={(columns) => setGround({ ...ground, columns })}
          />
          <NumberField
            label={t("rows")}
            className={FIELD}
            {...SQUARES}
            value={ground.rows}
            onChange={(rows) => setGround({ ...ground, rows })}
          />
          <NumberField
            label={t("square")}
            className={FIELD}
            {...METRES}
            value={ground.metres}
            onChange={(metres) => setGround({ ...ground, metres })}
          />
        </RowForm>
      </Panel>
    </div>
  );
}
