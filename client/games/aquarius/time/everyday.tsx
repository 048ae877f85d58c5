import { Bed, Footprints } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useFromView } from "@/client/kit/hooks";
import { type CharacterProps, lazily } from "@/client/kit/slots/slots";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { fighterIn } from "@/rules/aquarius/rounds/order";
import { AttackButton } from "../attacks/attack-button";
import { ButtonPairs } from "../controls/button-pairs";
import { DialogButton } from "../controls/dialog-button";

const JumpForm = lazily(async () => (await import("./jump")).JumpForm);

/** What anyone can do: open fire, jump and, when it would do them good, sleep. */
export function Everyday({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("time");
  const { id: characterId, sheet } = character;
  const fighting = useFromView((view) => fighterIn(view, characterId) !== undefined);
  return (
    <ButtonPairs>
      {!fighting && <AttackButton character={character} />}
      <DialogButton label={t("jump.title")} icon={<Footprints aria-hidden size={16} />}>
        {(close) => <JumpForm character={character} onClose={close} />}
      </DialogButton>
      {sheet?.without.sleep && (
        <CommandButton command={{ type: "sleep.start", characterId }}>
          <Bed aria-hidden size={16} />
          {t("sleep.start")}
        </CommandButton>
      )}
    </ButtonPairs>
  );
}
