import { Store } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo, useState } from "react";
import { useView } from "@/client/kit/hooks";
import { Handled } from "@/client/kit/things/handling";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { LIMITS } from "@/rules/core/limits";
import type { PageHead } from "@/rules/core/pages/page";
import { targetsOf } from "@/rules/core/pages/targets";
import { ListPreview } from "./list-preview";
import { listOnPage } from "./page-list";

/** A page that is about nobody yet makes a trader of its own name. */
export function StockFromPage({ page, text }: { page: PageHead; text: string }): ReactNode {
  const t = useTranslations("trade.list");
  const thing = targetsOf(useView())("", page.path)?.thing;
  const list = useMemo(() => listOnPage(text), [text]);
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  if (list.wares.length === 0 || (thing && thing.sort !== "npc")) return null;
  const name = thing?.name ?? page.title.slice(0, LIMITS.name);
  return (
    <>
      <Button className="text-sm" onClick={() => setOpen(true)}>
        <Store aria-hidden size={16} />
        {t("fromPage")}
      </Button>
      {open && (
        <Dialog title={t("of", { name })} onClose={close}>
          {!thing && <p className="text-sm text-quiet">{t("newTrader", { name })}</p>}
          <Handled character={undefined}>
            <ListPreview
              trader={thing ? { characterId: thing.id, copies: true } : { name }}
              list={list}
              onDone={close}
            />
          </Handled>
        </Dialog>
      )}
    </>
  );
}
