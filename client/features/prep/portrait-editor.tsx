import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { ImageUpload } from "@/client/kit/prep/image-upload";

export function PortraitEditor({
  character: { id, portrait },
  onDone,
}: CharacterProps & { onDone: () => void }): ReactNode {
  const t = useTranslations("prep.portrait");
  const { send, busy } = useCommand();
  async function set(imageId: string | null): Promise<boolean> {
    const done = await send({ type: "portrait.set", characterId: id, imageId });
    if (done) onDone();
    return done;
  }
  return (
    <div className="flex flex-wrap items-start gap-2">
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
  );
}
