import { PackageOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useSlots, useView } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { Handled, useHandling } from "@/client/kit/things/handling";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import { moneyOf, stashesIn, thingsOf } from "@/rules/core/things/lookup";

const LootForm = lazily(async () => (await import("./loot-form")).LootForm);

function Offer({ fallen }: { fallen: CharacterView[] }): ReactNode {
  const t = useTranslations("loot");
  const view = useView();
  const { outfit } = useHandling();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const laden = fallen.filter(
    ({ id }) => moneyOf(view, id) + thingsOf(view, outfit, id).length > 0,
  );
  return (
    <>
      {laden.length > 0 && (
        <Button className="wide:max-[90rem]:px-2" onClick={() => setOpen(true)}>
          <PackageOpen aria-hidden size={18} className="sm:max-[90rem]:hidden" />
          <span className="max-sm:sr-only">{t("title")}</span>
        </Button>
      )}
      {open && (
        <Dialog title={t("title")} onClose={close}>
          <LootForm characters={laden} onClose={close} />
        </Dialog>
      )}
    </>
  );
}

/** It is there while someone lies fallen whose things have not been opened to the players. */
export function LootButton(): ReactNode {
  const view = useView();
  const { isDown, isDead } = useSlots();
  const opened = new Set(stashesIn(view, "loot").map(({ ownerId }) => ownerId));
  const fallen = castOf(view)
    .filter(({ id, hidden }) => !hidden && !opened.has(id))
    .filter((each) => (each.stance === "hostile" ? isDown?.(each) : isDead?.(each)));
  return (
    fallen.length > 0 && (
      <Handled character={undefined}>
        <Offer fallen={fallen} />
      </Handled>
    )
  );
}
