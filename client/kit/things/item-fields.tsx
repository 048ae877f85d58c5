import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { NumberField, TextField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import type { Item, Label } from "@/rules/core/things/item";
import { useImageUrl } from "../characters/character-avatar";
import type { Draft } from "../drafts";
import { useViewer } from "../hooks";
import { ImageUpload } from "../prep/image-upload";
import { WeightField } from "./weight-field";

export type ItemFacts = Pick<Item, "name" | "count" | "grams" | "broken"> & Label;

interface ItemFieldsProps {
  draft: Pick<Draft<ItemFacts>, "value" | "change">;
  /** The fields that the game's tables or the sheet keep. */
  fixed: readonly (keyof ItemFacts)[];
}

export function ItemFields({ draft: { value, change }, fixed }: ItemFieldsProps): ReactNode {
  const t = useTranslations("things");
  const imageUrl = useImageUrl();
  const gm = useViewer().role === "gm";
  return (
    <>
      {!fixed.includes("name") && (
        <TextField
          required
          label={t("name")}
          maxLength={LIMITS.name}
          value={value.name}
          onChange={(name) => change({ name })}
        />
      )}
      <div className="flex items-start gap-2 *:flex-1 empty:hidden">
        {!fixed.includes("count") && (
          <NumberField
            label={t("howMany")}
            min={1}
            max={LIMITS.count}
            value={value.count}
            onChange={(count) => change({ count })}
          />
        )}
        {!fixed.includes("grams") && (
          <WeightField grams={value.grams} onChange={(grams) => change({ grams })} />
        )}
        {gm && (
          <NumberField
            label={t("price")}
            min={0}
            max={LIMITS.money}
            value={value.price}
            onChange={(price) => change({ price })}
            onClear={() => change({ price: null })}
          />
        )}
      </div>
      <TextField
        label={t("note")}
        maxLength={LIMITS.line}
        value={value.note}
        onChange={(note) => change({ note })}
      />
      {gm && (
        <TextField
          label={t("secret")}
          className="[&_input]:border-dashed [&_input]:border-secret"
          maxLength={LIMITS.line}
          value={value.secret}
          onChange={(secret) => change({ secret })}
        />
      )}
      <div className="flex flex-wrap items-start gap-2">
        {value.imageId && (
          <img
            src={imageUrl(value.imageId, "thumb")}
            alt={t("picture")}
            className="size-11 rounded-lg object-cover"
          />
        )}
        <ImageUpload
          use="portrait"
          label={t("picture")}
          onUploaded={({ id }) => change({ imageId: id })}
        />
        {value.imageId && (
          <Button variant="ghost" onClick={() => change({ imageId: null })}>
            {t("noPicture")}
          </Button>
        )}
      </div>
    </>
  );
}
