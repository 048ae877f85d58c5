import { Brain, Church, Flame, Sparkles } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFromView } from "@/client/kit/hooks";
import { type CharacterProps, lazily } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Eyebrow } from "@/client/ui/headings";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { timeIn } from "@/rules/aquarius/time/calendar";
import { DAY } from "@/rules/aquarius/time/units";
import { ButtonPairs } from "../controls/button-pairs";
import { DialogButton } from "../controls/dialog-button";
import { spanText } from "@/rules/aquarius/time/moments";
import { giftsOf } from "./gift-list";

const GIFTS = {
  ritual: { Icon: Flame, Form: lazily(async () => (await import("./own-rituals")).BeginRitual) },
  prayer: { Icon: Church, Form: lazily(async () => (await import("./prayer-form")).PrayerForm) },
  telepathy: {
    Icon: Brain,
    Form: lazily(async () => (await import("./contact-form")).ContactForm),
  },
  power: { Icon: Sparkles, Form: lazily(async () => (await import("./power-form")).PowerForm) },
};

/** A button for each supernatural thing that a character can do. */
export function Gifts({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("gifts");
  return (
    <section aria-label={t("title")} className="flex flex-col gap-2">
      <Eyebrow>{t("title")}</Eyebrow>
      <ButtonPairs>
        {giftsOf(character).map((gift) => {
          const { Icon, Form } = GIFTS[gift];
          return (
            <DialogButton
              key={gift}
              label={t(gift)}
              icon={<Icon aria-hidden size={16} className="shrink-0 text-secret" />}
            >
              {(close) => <Form character={character} onClose={close} />}
            </DialogButton>
          );
        })}
      </ButtonPairs>
    </section>
  );
}

/** When the next Confidence point returns. */
export function Recovery({ character: { sheet } }: CharacterProps<FigureView>): ReactNode {
  const words = useWords();
  const now = useFromView(timeIn);
  if (!sheet || sheet.recoveringSince === null) return null;
  const span = spanText(Math.max(0, sheet.recoveringSince + DAY - now), words);
  return (
    <p className={sheet.confidence === 0 ? "font-bold text-harm" : "text-xs text-quiet"}>
      {words.t(sheet.confidence === 0 ? "psychic.wakesIn" : "psychic.pointIn", { span })}
    </p>
  );
}
