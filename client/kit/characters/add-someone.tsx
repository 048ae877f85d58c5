import { useLocale, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { useWide } from "@/client/ui/device";
import { Checkbox, TextField } from "@/client/ui/fields";
import { Stepper } from "@/client/ui/stepper";
import { LIMITS } from "@/rules/core/limits";
import { useCommand } from "../hooks";
import { NpcOptions } from "./npc-options";
import type { Npc } from "./use-npcs";

const MOST_AT_ONCE = 50;

interface AddSomeoneProps {
  /** Offers only the hostile. */
  foesOnly?: boolean;
  onClose: () => void;
}

export function AddSomeone({ foesOnly = false, onClose }: AddSomeoneProps): ReactNode {
  const t = useTranslations("desk.addFoe");
  const locale = useLocale();
  const wide = useWide();
  const [count, setCount] = useState(1);
  const [hidden, setHidden] = useState(false);
  const [typed, setTyped] = useState("");
  const { send, busy } = useCommand();
  const name = typed.trim() || undefined;

  async function add(origin?: Npc["origin"]): Promise<void> {
    const stance = foesOnly ? "hostile" : undefined;
    if (await send({ type: "character.add", ...origin, name, stance, count, hidden, locale }))
      onClose();
  }

  return (
    <>
      <div className="grid items-end gap-2 @md:grid-cols-2">
        <TextField
          label={t("name")}
          autoFocus={wide}
          maxLength={LIMITS.name}
          value={typed}
          onChange={setTyped}
        />
        <Stepper label={t("count")} min={1} max={MOST_AT_ONCE} value={count} onChange={setCount} />
      </div>
      <Checkbox label={t("hidden")} hint={t("hiddenHint")} checked={hidden} onChange={setHidden} />
      <Button
        variant={name ? "primary" : "plain"}
        busy={busy}
        disabled={!name}
        onClick={() => void add()}
      >
        {t("byName")}
      </Button>
      <p className="text-xs text-quiet">{t("pick", { count })}</p>
      <NpcOptions
        offers={({ stance }) => !foesOnly || stance === "hostile"}
        busy={busy}
        onPick={(origin) => void add(origin)}
      />
    </>
  );
}
