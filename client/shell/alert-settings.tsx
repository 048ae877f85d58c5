import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Checkbox } from "@/client/ui/fields";
import { useStored } from "@/client/ui/stored";
import { buzz, chime, SOUND_KEY, VIBRATION_KEY } from "./alerts";

function Alert({
  storageKey,
  label,
  sample,
}: {
  storageKey: string;
  label: string;
  sample: () => void;
}): ReactNode {
  const [on, setOn] = useStored(storageKey);
  function change(checked: boolean): void {
    setOn(checked ? "on" : "");
    if (checked) sample();
  }
  return <Checkbox label={label} checked={on !== ""} onChange={change} />;
}

export function AlertSettings(): ReactNode {
  const t = useTranslations("table.alerts");
  return (
    <>
      <p className="text-quiet">{t("hint")}</p>
      <Alert storageKey={SOUND_KEY} label={t("sound")} sample={chime} />
      {"vibrate" in navigator && (
        <Alert storageKey={VIBRATION_KEY} label={t("vibration")} sample={buzz} />
      )}
    </>
  );
}
