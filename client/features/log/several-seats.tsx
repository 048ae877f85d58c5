import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { Checkbox } from "@/client/ui/fields";

interface SeveralSeatsProps {
  seats: { id: string; name: string }[];
  ids: string[];
  onChange: (ids: string[]) => void;
  onClose: () => void;
}

export function SeveralSeats({ seats, ids, onChange, onClose }: SeveralSeatsProps): ReactNode {
  const t = useTranslations();
  function tick(seatId: string, ticked: boolean): void {
    onChange(seats.map(({ id }) => id).filter((id) => (id === seatId ? ticked : ids.includes(id))));
  }
  return (
    <Dialog title={t("log.composer.audience")} onClose={onClose}>
      <div>
        {seats.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            checked={ids.includes(id)}
            onChange={(ticked) => tick(id, ticked)}
          />
        ))}
      </div>
      <p className="text-sm text-secret">{t("log.composer.gmSees")}</p>
      <Button variant="primary" onClick={onClose}>
        {t("speech.done")}
      </Button>
    </Dialog>
  );
}
