import { Bed, Footprints } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/app/_table/hooks";
import { type CharacterProps, lazily } from "@/app/_table/slots";
import { Button } from "@/app/_ui/button";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { DialogButton } from "./dialog-button";

const JumpForm = lazily(async () => (await import("./jump")).JumpForm);

/** What anyone can do: jump and, when it would do them good, sleep. */
export function Everyday({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("time");
  const { send, busy } = useCommand();
  const { id: characterId, sheet } = character;
  return (
    <div className="flex gap-2 text-sm *:flex-1">
      <DialogButton label={t("jump.title")} icon={<Footprints aria-hidden size={16} />}>
        {(close) => <JumpForm character={character} onClose={close} />}
      </DialogButton>
      {sheet?.without.sleep && (
        <Button busy={busy} onClick={() => void send({ type: "sleep.start", characterId })}>
          <Bed aria-hidden size={16} />
          {t("sleep.start")}
        </Button>
      )}
    </div>
  );
}
