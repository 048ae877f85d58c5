import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import { useCall } from "@/client/api/use-call";
import { useLoad } from "@/client/api/use-load";
import { useCampaign } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { MultiChoiceGrid } from "@/client/ui/choices";
import { Dialog } from "@/client/ui/dialog";
import { EmptyState, Loading } from "@/client/ui/empty-state";
import { ErrorText, SelectField } from "@/client/ui/fields";
import { PinnedActions } from "@/client/ui/pinned-actions";
import { toast } from "@/client/ui/toast";
import { MOST_BORROWED } from "@/rules/core/reuse/limits";
import { SearchBar, useSearch } from "../search";

/** A longer list gets a search field. */
const FEW = 12;

export function BorrowNpcsButton(): ReactNode {
  const t = useTranslations("reuse.npcs");
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("title")}</Button>
      {open && (
        <Dialog title={t("title")} onClose={close}>
          <Lenders onClose={close} />
        </Dialog>
      )}
    </>
  );
}

function Lenders({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("reuse.npcs");
  const here = useCampaign();
  const { data, error } = useLoad("", () => api.campaign.list.query());
  const [chosen, choose] = useState<string>();
  if (!data) return error ? <ErrorText>{error}</ErrorText> : <Loading />;
  const others = data.filter(
    ({ id, role, pending, ruleset }) =>
      id !== here.id && role === "gm" && !pending && ruleset === here.ruleset,
  );
  const fromId = chosen ?? others[0]?.id;
  if (!fromId) return <EmptyState title={t("noCampaigns")} hint={t("noCampaignsText")} />;
  return (
    <>
      <SelectField
        label={t("campaign")}
        value={fromId}
        onChange={choose}
        options={others.map(({ id, name }) => ({ value: id, title: name }))}
      />
      <NpcChoice key={fromId} fromId={fromId} onClose={onClose} />
    </>
  );
}

function NpcChoice({ fromId, onClose }: { fromId: string; onClose: () => void }): ReactNode {
  const t = useTranslations("reuse.npcs");
  const tCast = useTranslations("table.cast");
  const campaignId = useCampaign().id;
  const search = useSearch();
  const npcs = useLoad(fromId, () => api.npc.list.query({ campaignId: fromId }));
  const { run, busy, error } = useCall();
  const [characterIds, setCharacterIds] = useState<string[]>([]);
  const count = characterIds.length;

  async function copy(): Promise<void> {
    await api.npc.copy.mutate({ campaignId, fromId, characterIds });
    toast(t("copied", { count }), "good");
    onClose();
  }

  if (!npcs.data) return npcs.error ? <ErrorText>{npcs.error}</ErrorText> : <Loading />;
  if (npcs.data.length === 0) return <EmptyState title={t("noNpcs")} hint={t("noNpcsText")} />;
  return (
    <>
      {npcs.data.length > FEW && <SearchBar search={search} />}
      <MultiChoiceGrid
        label={t("who", { max: MOST_BORROWED })}
        values={characterIds}
        onChange={(ids) => ids.length <= MOST_BORROWED && setCharacterIds(ids)}
        options={npcs.data
          .filter(({ name }) => search.finds(name))
          .map(({ id, name, stance }) => ({
            value: id,
            title: name,
            detail: tCast(`stance.${stance}`),
          }))}
      />
      <PinnedActions>
        <ErrorText>{error}</ErrorText>
        <Button
          variant="primary"
          size="large"
          busy={busy}
          disabled={count === 0}
          onClick={() => run(copy)}
        >
          {t("copy", { count })}
        </Button>
      </PinnedActions>
    </>
  );
}
