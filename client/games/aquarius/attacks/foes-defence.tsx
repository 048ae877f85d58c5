import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useView } from "@/client/kit/hooks";
import { foesDefenceIn } from "@/rules/aquarius/attacks/defence-plan";
import { Submit } from "../controls/submit";
import { DefenceFields } from "./standing-defence";

export function FoesDefenceForm({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("attacks.foesOrder");
  const [order, setOrder] = useState(foesDefenceIn(useView()));
  return (
    <>
      <p className="text-sm text-quiet">{t("hint")}</p>
      <DefenceFields order={order} onChange={setOrder} />
      <Submit command={{ type: "foes.defend", ...order }} onDone={onClose}>
        {t("give")}
      </Submit>
    </>
  );
}
