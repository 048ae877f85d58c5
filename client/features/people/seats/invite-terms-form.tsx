import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import { Button } from "@/client/ui/button";
import { Segmented } from "@/client/ui/choices";
import { Checkbox } from "@/client/ui/fields";
import type { Role } from "@/rules/core/viewer";
import { Form } from "@/client/kit/site/form";
import type { Invite } from "@/client/api/outputs";

const ROLES: Role[] = ["player", "spectator", "gm"];
const HOURS = { hour: 1, day: 24, week: 168, ever: undefined };
const LIVES = ["hour", "day", "week", "ever"] as const;

interface TermsProps {
  campaignId: string;
  onCreated: (invite: Invite) => void;
  onCancel: () => void;
}

export function InviteTermsForm({ campaignId, onCreated, onCancel }: TermsProps): ReactNode {
  const t = useTranslations();
  const [role, setRole] = useState<Role>("player");
  const [chosenLife, setLife] = useState<keyof typeof HOURS>("ever");
  const [needsApproval, setNeedsApproval] = useState(false);
  const lives = LIVES.filter((each) => role !== "gm" || each !== "ever");
  const life = lives.includes(chosenLife) ? chosenLife : "week";

  async function create(): Promise<void> {
    onCreated(
      await api.invite.create.mutate({
        campaignId,
        role,
        needsApproval,
        expiresInHours: HOURS[life],
      }),
    );
  }

  return (
    <>
      <Form action={t("people.invite.create")} onSubmit={create}>
        <Segmented
          label={t("people.invite.joinsAs")}
          value={role}
          onChange={setRole}
          options={ROLES.map((value) => ({ value, title: t("people.role", { role: value }) }))}
        />
        <p className="text-sm text-quiet">{t("people.roleText", { role })}</p>
        <Segmented
          label={t("people.invite.worksFor")}
          value={life}
          onChange={setLife}
          options={lives.map((value) => ({ value, title: t(`people.invite.life.${value}`) }))}
        />
        <Checkbox
          label={t("people.invite.approval")}
          hint={t("people.invite.approvalText")}
          checked={needsApproval}
          onChange={setNeedsApproval}
        />
      </Form>
      <Button variant="ghost" onClick={onCancel}>
        {t("ui.back")}
      </Button>
    </>
  );
}
