import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useCommand } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { Menu } from "@/client/ui/menu";
import type { ChaseView } from "@/rules/aquarius/vehicles/record";
import { Adjustments } from "./adjustments";
import { ObstacleList } from "./gm-prompts";

export function GmMenu({ chase }: { chase: ChaseView }): ReactNode {
  const t = useTranslations("chase.gm");
  const { send, busy } = useCommand();
  const [open, setOpen] = useState<"obstacle" | "adjust">();
  const close = (): void => setOpen(undefined);

  async function raise(manoeuvreId: string): Promise<void> {
    if (await send({ type: "chase.obstacle", manoeuvreId })) close();
  }

  return (
    <>
      <Menu
        label={t("menu")}
        className="-my-2 -mr-2"
        items={[
          { label: t("obstacle"), onSelect: () => setOpen("obstacle") },
          { label: t("adjust"), onSelect: () => setOpen("adjust") },
          { label: t("stopAndFight"), onSelect: () => void send({ type: "chase.fight" }) },
          {
            label: t("caught"),
            onSelect: () => void send({ type: "chase.end", outcome: "caught" }),
          },
          {
            label: t("escaped"),
            onSelect: () => void send({ type: "chase.end", outcome: "escaped" }),
          },
          { label: t("callOff"), danger: true, onSelect: () => void send({ type: "chase.clear" }) },
        ]}
      />
      {open && (
        <Dialog title={t(open)} wide onClose={close}>
          {open === "adjust" && <Adjustments chase={chase} />}
          {open === "obstacle" && <ObstacleList busy={busy} onPick={(id) => void raise(id)} />}
        </Dialog>
      )}
    </>
  );
}

export function Aftermath({ chase }: { chase: ChaseView }): ReactNode {
  const t = useTranslations("chase.gm");
  const { send, busy } = useCommand();
  return (
    <div className="flex flex-wrap gap-2">
      {chase.outcome === "caught" && (
        <Button variant="primary" busy={busy} onClick={() => void send({ type: "chase.fight" })}>
          {t("fight")}
        </Button>
      )}
      <Button busy={busy} onClick={() => void send({ type: "chase.clear" })}>
        {t("clear")}
      </Button>
    </div>
  );
}
