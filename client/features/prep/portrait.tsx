import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useImageUrl } from "@/client/kit/characters/character-avatar";
import { type CharacterProps, lazily } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";

const PortraitEditor = lazily(async () => (await import("./portrait-editor")).PortraitEditor);

export function Portrait({ character }: CharacterProps): ReactNode {
  const t = useTranslations("prep.portrait");
  const imageUrl = useImageUrl();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const { name, portrait } = character;
  return (
    <div className="flex flex-col items-start gap-2">
      {portrait && (
        <img
          src={imageUrl(portrait)}
          alt={t("of", { name })}
          className="max-h-56 max-w-full rounded-lg"
        />
      )}
      <Button className="print:hidden" onClick={() => setOpen(true)}>
        {t("title")}…
      </Button>
      {open && (
        <Dialog title={t("title")} onClose={close}>
          <PortraitEditor character={character} onDone={close} />
        </Dialog>
      )}
    </div>
  );
}
