import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { CommandButton } from "../command-button";
import { useCommand } from "../hooks";
import { Button } from "@/client/ui/button";
import { Checkbox, NumberField, TextField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import type { Point } from "@/rules/core/map/geometry";
import type { Pin } from "@/rules/core/map/records";
import type { AnyCommand } from "@/rules/registry";
import type { Segment } from "./measure";

interface RowFormProps {
  command: AnyCommand | null;
  action: string;
  onDone?: () => void;
  children: ReactNode;
  /** After the button. */
  extra?: ReactNode;
}

/** A few fields and their button, in one row where there is room. */
export function RowForm({ command, action, onDone, children, extra }: RowFormProps): ReactNode {
  const { send, busy } = useCommand();
  return (
    <form
      className="flex flex-wrap items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (command) void send(command).then((done) => done && onDone?.());
      }}
    >
      {children}
      <div className="flex gap-2">
        <Button type="submit" variant="primary" busy={busy} disabled={!command}>
          {action}
        </Button>
        {extra}
      </div>
    </form>
  );
}

export const METRES = { min: 0.1, max: 1_000_000, step: "any" };

interface OnMap {
  mapId: string;
  onDone: () => void;
}

export function ScaleForm({ mapId, from, to, onDone }: OnMap & Segment): ReactNode {
  const t = useTranslations("map");
  const [metres, setMetres] = useState<number | null>(null);
  const command: AnyCommand | null =
    metres === null ? null : { type: "map.scale", mapId, from, to, metres };
  return (
    <RowForm command={command} action={t("setScale")} onDone={onDone}>
      <NumberField
        autoFocus
        label={t("lineLength")}
        className="flex-1 basis-40"
        {...METRES}
        value={metres}
        onChange={setMetres}
        onClear={() => setMetres(null)}
      />
    </RowForm>
  );
}

/** For a new pin `at` a place, or for one that is there. */
export function PinForm({ mapId, at, pin, onDone }: OnMap & { at: Point; pin?: Pin }): ReactNode {
  const t = useTranslations();
  const [label, setLabel] = useState(pin?.label ?? "");
  const [hidden, setHidden] = useState(pin?.hidden ?? false);
  const command: AnyCommand = pin
    ? { type: "pin.update", pinId: pin.id, label, hidden }
    : { type: "pin.add", mapId, x: at.x, y: at.y, label, hidden };
  const remove = pin && (
    <CommandButton variant="danger" command={{ type: "pin.remove", pinId: pin.id }}>
      {t("ui.remove")}
    </CommandButton>
  );
  return (
    <RowForm
      command={label.trim() ? command : null}
      action={t(pin ? "ui.save" : "map.addPin")}
      onDone={onDone}
      extra={remove}
    >
      <TextField
        autoFocus={!pin}
        label={t("map.pinLabel")}
        className="flex-1 basis-40"
        maxLength={LIMITS.name}
        value={label}
        onChange={setLabel}
      />
      <Checkbox label={t("map.hidden")} checked={hidden} onChange={setHidden} />
    </RowForm>
  );
}
