import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "../hooks";
import { Button } from "@/client/ui/button";
import { ErrorText } from "@/client/ui/fields";
import type { AnyCommand } from "@/rules/registry";

interface CommandFormProps {
  action: string;
  command: AnyCommand;
  disabled?: boolean;
  /** Given while the fields hold an unsent draft. */
  dropDraft?: () => void;
  onSent: () => void;
  children: ReactNode;
}

/** Fields that add up to one command. A refusal is shown in place, and the draft stays. */
export function CommandForm({
  action,
  command,
  disabled,
  dropDraft,
  onSent,
  children,
}: CommandFormProps): ReactNode {
  const t = useTranslations("prep");
  const { send, busy, error } = useCommand({ inline: true });
  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={async (event) => {
        event.preventDefault();
        if (!(await send(command))) return;
        dropDraft?.();
        onSent();
      }}
    >
      {children}
      <ErrorText>{error}</ErrorText>
      <Button type="submit" variant="primary" size="large" busy={busy} disabled={disabled}>
        {action}
      </Button>
      {dropDraft && (
        <Button variant="ghost" onClick={dropDraft}>
          {t("dropDraft")}
        </Button>
      )}
    </form>
  );
}
