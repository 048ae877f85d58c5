import type { ReactNode } from "react";
import { useCommand, type DraftHandle } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { ErrorText } from "@/client/ui/fields";
import { PinnedActions } from "@/client/ui/pinned-actions";
import type { AnyCommand } from "@/rules/registry";

interface SubmitProps {
  /** Null while the form is incomplete. */
  command: AnyCommand | null;
  /** What the command was written in. */
  draft?: DraftHandle;
  /** Why the rules forbid it now. */
  reason?: string | undefined;
  onDone: () => void;
  children: ReactNode;
}

/** The foot of a form: one button, under whatever stops it or refused it. */
export function Submit({ command, draft, reason, onDone, children }: SubmitProps): ReactNode {
  const { send, busy, error } = useCommand({ inline: true });
  async function submit(): Promise<void> {
    if (command && (await send(command, draft))) onDone();
  }
  return (
    <PinnedActions>
      <ErrorText>{reason ?? error}</ErrorText>
      <Button
        variant="primary"
        size="large"
        busy={busy || !!draft?.waiting}
        disabled={!command || !!reason}
        onClick={() => void submit()}
      >
        {children}
      </Button>
    </PinnedActions>
  );
}
