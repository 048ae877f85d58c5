import { Backpack } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useState } from "react";
import { Button } from "@/client/ui/button";
import { type CharacterProps, lazily } from "../slots/slots";

const ThingsDialog = lazily(async () => (await import("./things-dialog")).ThingsDialog);

/** Where room is short, an ancestor with `data-tight` leaves it only its icon. */
export function ThingsButton({
  character,
  ruling,
}: CharacterProps & { ruling?: boolean }): ReactNode {
  const t = useTranslations("things");
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button className="text-sm in-data-tight:px-0 print:hidden" onClick={() => setOpen(true)}>
        <Backpack aria-hidden size={18} />
        <span className="in-data-tight:sr-only">{t("title")}</span>
      </Button>
      <Suspense>
        {open && (
          <ThingsDialog character={character} ruling={ruling} onClose={() => setOpen(false)} />
        )}
      </Suspense>
    </>
  );
}
