import type { ReactNode } from "react";
import { DraftNote } from "../draft-note";
import type { Draft } from "../drafts";
import { useCommand } from "../hooks";
import { Button } from "@/client/ui/button";
import { ErrorText } from "@/client/ui/fields";
import { PinnedActions } from "@/client/ui/pinned-actions";
import type { AnyCommand } from "@/rules/registry";

interface CommandFormProps {
  action: string;
  command: AnyCommand;
  disabled?: boolean;
  draft?: Omit<Draft<unknown>, "change">;
  onSent: () => void;
  children: ReactNode;
}

/** Fields that add up to one command. A refusal is shown in place, and the draft stays. */
export function CommandForm({
  action,
  command,
  disabled,
  draft,
  onSent,
  children,
}: CommandFormProps): ReactNode {
  const { send, busy, error } = useCommand({ inline: true });
  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={async (event) => {
        event.preventDefault();
        if (await send(command, draft)) onSent();
      }}
    >
      {children}
      <PinnedActions>
        <ErrorText>{error}</ErrorText>
        <Button
          type="submit"
          variant="primary"
          size="large"
          busy={busy || !!draft?.waiting}
          disabled={disabled}
        >
          {action}
        </Button>
      </PinnedActions>
      {draft && <DraftNote draft={draft} />}
    </form>
  );
}
