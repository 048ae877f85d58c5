import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCall } from "@/client/api/use-call";
import { useCampaign } from "../hooks";
import { FileButton } from "@/client/ui/file-button";
import type { ButtonProps } from "@/client/ui/button";
import { ErrorText } from "@/client/ui/fields";
import {
  IMAGE_LIMITS,
  MEGABYTE,
  type ImageUse,
  type UploadedImage,
} from "@/rules/core/prep/image-limits";

async function upload(campaignId: string, use: ImageUse, file: File): Promise<UploadedImage> {
  const max = IMAGE_LIMITS.megabytes;
  if (file.size > max * MEGABYTE) {
    throw Object.assign(new Error(file.name), {
      data: { refusal: { code: "image-too-large", params: { max } } },
    });
  }
  const response = await fetch(`/api/campaigns/${campaignId}/images?use=${use}`, {
    method: "POST",
    body: file,
  });
  const body = await response.json();
  if (!response.ok) throw Object.assign(new Error(file.name), body.error);
  return body;
}

interface ImageUploadProps extends Pick<ButtonProps, "variant"> {
  use: ImageUse;
  label: string;
  /** The button stays busy until a returned promise settles. */
  onUploaded: (image: UploadedImage) => unknown;
  onBusy?: (busy: boolean) => void;
}

/** A button that takes a picture, chosen or dropped on it, and stores it in the campaign. */
export function ImageUpload({
  use,
  label,
  variant,
  onUploaded,
  onBusy,
}: ImageUploadProps): ReactNode {
  const t = useTranslations("images");
  const campaignId = useCampaign().id;
  const { run, busy, error } = useCall();

  async function take(file: File): Promise<void> {
    onBusy?.(true);
    await run(async () => onUploaded(await upload(campaignId, use, file)));
    onBusy?.(false);
  }

  return (
    <div className="flex min-w-0 flex-col gap-1">
      <FileButton
        label={busy ? t("uploading") : label}
        look={{ variant }}
        disabled={busy}
        accept="image/jpeg,image/png,image/webp,image/gif,image/avif,image/tiff"
        onChoose={(file) => void take(file)}
      />
      <ErrorText>{error}</ErrorText>
    </div>
  );
}
