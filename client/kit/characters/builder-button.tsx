import { useState, type ReactNode } from "react";
import { Button, type ButtonProps } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { useSlots } from "../hooks";
import type { BuilderProps } from "../slots/slots";

interface BuilderButtonProps
  extends Pick<BuilderProps, "character">, Pick<ButtonProps, "size" | "variant"> {
  label: string;
}

export function BuilderButton({ label, character, ...look }: BuilderButtonProps): ReactNode {
  const { Builder } = useSlots();
  const [open, setOpen] = useState(false);
  if (!Builder) return null;
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog wide title={label} onClose={() => setOpen(false)}>
          <Builder character={character} onClose={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
