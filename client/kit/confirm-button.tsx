import { useState, type ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { ConfirmDialog } from "@/client/ui/dialog";
import type { AnyCommand } from "@/rules/registry";
import { useCommand } from "./hooks";

interface ConfirmButtonProps {
  label: string;
  question: string;
  command: AnyCommand;
  /** What will be lost. */
  children: ReactNode;
}

/** For a command that throws away somebody's work: it asks first. */
export function ConfirmButton({
  label,
  question,
  command,
  children,
}: ConfirmButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const { send, busy } = useCommand();
  const close = (): void => setAsking(false);
  return (
    <>
      <Button variant="ghost" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <ConfirmDialog
          title={question}
          action={label}
          busy={busy}
          onConfirm={() => void send(command).then(close)}
          onClose={close}
        >
          {children}
        </ConfirmDialog>
      )}
    </>
  );
}
