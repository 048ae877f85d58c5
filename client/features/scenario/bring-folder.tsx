import { useLocale, useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { upload } from "@/client/api/upload";
import { useTransfer } from "@/client/api/use-transfer";
import { useCampaign } from "@/client/kit/hooks";
import { ProgressBar } from "@/client/ui/bars";
import { Button } from "@/client/ui/button";
import { ErrorText } from "@/client/ui/fields";
import { percent } from "@/client/ui/figures";
import { PinnedActions } from "@/client/ui/pinned-actions";
import type { Choices, Preview, Report } from "@/rules/core/scenario/report";
import { DropZone } from "./drop-zone";
import { Leftovers } from "./leftovers";
import { type Brought, pack, type Packed } from "./pack";
import { PreviewList } from "./preview-list";
import { tallyOf } from "./tally";
import { useDrop } from "./use-drop";

const NO_CHOICES: Choices = { roles: {}, overwrite: {} };

interface BringProps {
  dropped: Promise<Brought[]> | undefined;
  onClose: () => void;
}

/** Choose, look over the preview, import. The server keeps nothing in between, so the zip goes twice. */
export function BringFolder({ dropped, onClose }: BringProps): ReactNode {
  const t = useTranslations("folder");
  const url = `/api/campaigns/${useCampaign().id}/scenario?locale=${useLocale()}`;
  const { start, share, busy, error } = useTransfer();
  const [seen, setSeen] = useState<Packed & { preview: Preview }>();
  const [choices, setChoices] = useState(NO_CHOICES);
  const [report, setReport] = useState<Report>();

  function look(files: Promise<Brought[]>): void {
    start(async (signal, onProgress) => {
      setSeen(undefined);
      setReport(undefined);
      setChoices(NO_CHOICES);
      const packed = await pack(await files);
      const preview = await upload<Preview>(`${url}&preview=1`, packed.zip, { signal, onProgress });
      setSeen({ ...packed, preview });
    });
  }

  function bring({ zip }: Packed, { files }: Preview): void {
    // All that the GM saw, so that nothing is guessed afresh.
    const roles = {
      ...Object.fromEntries(files.map((one) => [one.path, one.role])),
      ...choices.roles,
    };
    const head = new Blob([JSON.stringify({ ...choices, roles })]);
    start(async (signal, onProgress) => {
      const body = new Blob([head, zip]);
      setReport(await upload<Report>(`${url}&choices=${head.size}`, body, { signal, onProgress }));
    });
  }

  const hovering = useDrop(() => true, look);
  const begin = useEffectEvent(() => dropped && look(dropped));
  useEffect(() => void begin(), []);

  const label = t(share < 1 ? "sending" : seen ? "importing" : "reading");
  const progress = (
    <>
      {busy && <ProgressBar label={label} value={share} max={1} text={percent(share)} />}
      <ErrorText>{error}</ErrorText>
    </>
  );

  if (!seen) {
    return (
      <>
        <DropZone hovering={hovering} disabled={busy} onChoose={look} />
        {progress}
      </>
    );
  }
  const { preview, unread } = seen;
  if (report) {
    const { pages, pictures, same } = tallyOf(report, preview.files, choices);
    return (
      <>
        <p role="status" className="font-bold text-good">
          {pages + pictures > 0 ? t("imported", { pages, pictures }) : t("nothingNew")}{" "}
          {same > 0 && t("alreadyHere", { count: same })}
        </p>
        <Leftovers skipped={[...unread, ...report.skipped]} brokenLinks={report.brokenLinks} />
        <PinnedActions>
          <Button autoFocus variant="primary" size="large" onClick={onClose}>
            {t("done")}
          </Button>
        </PinnedActions>
      </>
    );
  }
  const unusable = preview.skipped.filter(({ reason }) => reason !== "edited");
  return (
    <>
      <PreviewList files={preview.files} choices={choices} onChange={setChoices}>
        <Leftovers skipped={[...unread, ...unusable]} brokenLinks={preview.brokenLinks} />
      </PreviewList>
      <PinnedActions>
        {progress}
        <div className="flex gap-2">
          <Button disabled={busy} onClick={() => setSeen(undefined)}>
            {t("back")}
          </Button>
          <Button
            variant="primary"
            className="flex-1"
            busy={busy}
            disabled={preview.files.length === 0}
            onClick={() => bring(seen, preview)}
          >
            {t("import")}
          </Button>
        </div>
      </PinnedActions>
    </>
  );
}
