import { clsx } from "clsx";
import { ClipboardPaste } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef, useState, type ReactNode } from "react";
import { refusedHere, upload } from "@/client/api/upload";
import { useCall } from "@/client/api/use-call";
import { ProgressBar } from "@/client/ui/bars";
import { IconButton, type ButtonProps } from "@/client/ui/button";
import { useHydrated } from "@/client/ui/device";
import { ErrorText } from "@/client/ui/fields";
import { percent } from "@/client/ui/figures";
import { FileButton } from "@/client/ui/file-button";
import {
  IMAGE_SIDES,
  MEGABYTE,
  uploadLimits,
  type ImageUse,
  type UploadedImage,
} from "@/rules/core/prep/image-limits";
import { useCampaign } from "../hooks";
import { useBroughtPicture } from "./use-brought-picture";

const FORMATS = ["jpeg", "png", "webp", "gif", "avif", "tiff", "heic", "heif"];
const ACCEPT = [...FORMATS.map((format) => `image/${format}`), ".heic", ".heif"].join();

async function copiedPicture(): Promise<Blob> {
  for (const item of await navigator.clipboard.read().catch(() => [])) {
    const type = item.types.find((each) => each.startsWith("image/"));
    if (type) return item.getType(type);
  }
  throw refusedHere("no-copied-picture", {});
}

/** A kind of file that holds more than a picture, and goes to a route of its own. */
interface RicherFile {
  extensions: string[];
  megabytes: number;
  send: (file: File, onProgress: (share: number) => void) => Promise<void>;
}

interface ImageUploadProps extends Pick<ButtonProps, "variant"> {
  use: ImageUse;
  label: string;
  /** The button stays busy until a returned promise settles. */
  onUploaded: (image: UploadedImage) => unknown;
  onBusy?: (busy: boolean) => void;
  richer?: RicherFile;
}

/** Takes a picture that is chosen, pasted or dropped, and stores it in the campaign. */
export function ImageUpload(props: ImageUploadProps): ReactNode {
  const { use, label, variant, onUploaded, onBusy, richer } = props;
  const t = useTranslations("images");
  const campaignId = useCampaign().id;
  const { run, busy, error } = useCall();
  const [share, setShare] = useState(0);
  const place = useRef<HTMLDivElement>(null);
  const hovering = useBroughtPicture(place, take);
  // A phone has no keys to paste with. Only a secure page may read the clipboard.
  const canPaste = useHydrated() && navigator.clipboard?.read !== undefined;

  function take(picture: Blob | Promise<Blob>): void {
    void run(async () => {
      setShare(0);
      const file = await picture;
      const isRicher =
        file instanceof File &&
        richer?.extensions.some((end) => file.name.toLowerCase().endsWith(end));
      const { megabytes: max } = (isRicher && richer) || uploadLimits(IMAGE_SIDES[use]);
      if (file.size > max * MEGABYTE) throw refusedHere("image-too-large", { max });
      onBusy?.(true);
      try {
        const url = `/api/campaigns/${campaignId}/images?use=${use}`;
        if (isRicher) await richer?.send(file, setShare);
        else await onUploaded(await upload<UploadedImage>(url, file, { onProgress: setShare }));
      } finally {
        onBusy?.(false);
      }
    });
  }

  return (
    <div
      ref={place}
      className={clsx(
        "flex min-w-0 flex-col gap-1 rounded-lg",
        hovering && "outline-2 outline-offset-4 outline-amber outline-dashed",
      )}
    >
      <div className="flex gap-1 *:first:flex-1">
        <FileButton
          label={label}
          look={{ variant }}
          disabled={busy}
          accept={[ACCEPT, ...(richer?.extensions ?? [])].join()}
          onChoose={take}
        />
        {canPaste && (
          <IconButton
            variant="plain"
            label={t("paste")}
            disabled={busy}
            onClick={() => take(copiedPicture())}
          >
            <ClipboardPaste aria-hidden size={18} />
          </IconButton>
        )}
      </div>
      {busy ? (
        <ProgressBar
          label={t(share < 1 ? "uploading" : "preparing")}
          value={share}
          max={1}
          text={percent(share)}
        />
      ) : (
        <p className="text-xs text-quiet pointer-coarse:hidden">{t("orBring")}</p>
      )}
      <ErrorText>{error}</ErrorText>
    </div>
  );
}
