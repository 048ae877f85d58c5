import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type CharacterProps, lazily } from "@/app/_table/slots";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import type { FigureView } from "@/rules/aquarius/characters/sheet";

const AttackComposer = lazily(async () => (await import("./composer")).AttackComposer);

/** An attack outside a fight: a first shot, or target practice. */
export function AttackButton({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("attacks");
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("attack")}</Button>
      {open && (
        <Dialog title={t("attack")} onClose={close}>
          <AttackComposer character={character} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
