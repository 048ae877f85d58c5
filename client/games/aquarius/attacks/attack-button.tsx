import { Crosshair } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type CharacterProps, lazily } from "@/client/kit/slots/slots";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { DialogButton } from "../controls/dialog-button";

const AttackComposer = lazily(async () => (await import("./composer")).AttackComposer);

/** An attack outside a fight: a first shot, or target practice. */
export function AttackButton({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("attacks");
  return (
    <DialogButton label={t("attack")} icon={<Crosshair aria-hidden size={16} />}>
      {(close) => <AttackComposer character={character} onDone={close} />}
    </DialogButton>
  );
}
