import type { ReactNode } from "react";
import { Button, type ButtonProps } from "@/client/ui/button";
import type { AnyCommand } from "@/rules/registry";
import { useCommand, type DraftHandle } from "./hooks";

interface CommandButtonProps extends Omit<ButtonProps, "busy" | "onClick" | "disabled"> {
  /** Null disables the button. */
  command: AnyCommand | null;
  /** What the command was written in. */
  draft?: DraftHandle;
  /** Called once the command is committed, and not after a refusal, which is shown as a toast. */
  onDone?: (() => void) | undefined;
}

export function CommandButton({
  command,
  draft,
  onDone,
  ...button
}: CommandButtonProps): ReactNode {
  const { send, busy } = useCommand();
  async function press(): Promise<void> {
    if (command && (await send(command, draft))) onDone?.();
  }
  return (
    <Button
      {...button}
      busy={busy || !!draft?.waiting}
      disabled={!command}
      onClick={() => void press()}
    />
  );
}
