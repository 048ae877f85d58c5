import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useImageUrl } from "@/client/kit/characters/character-avatar";
import { useCommand } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import { ImageUpload } from "@/client/kit/prep/image-upload";

export function Portrait({ character: { id, name, portrait } }: CharacterProps): ReactNode {
  const t = useTranslations("prep.portrait");
  const imageUrl = useImageUrl();
  const { send, busy } = useCommand();
  const set = (imageId: string | null): Promise<boolean> =>
    send({ type: "portrait.set", characterId: id, imageId });
  return (
    <Panel title={t("title")}>
      {portrait && (
        <img
          src={imageUrl(portrait)}
          alt={t("of", { name })}
          className="max-h-56 max-w-full self-start rounded-lg"
        />
      )}
      <div className="flex flex-wrap items-start gap-2 print:hidden">
        <ImageUpload
          use="portrait"
          label={t(portrait ? "replace" : "add")}
          onUploaded={(image) => set(image.id)}
        />
        {portrait && (
          <Button variant="ghost" busy={busy} onClick={() => set(null)}>
            {t("remove")}
          </Button>
        )}
      </div>
    </Panel>
  );
}
