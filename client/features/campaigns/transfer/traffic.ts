const NEWLINE = 0x0a;
const MAX_MEGABYTES = 500;

/** Told how much is done, from 0 to 1. */
type OnProgress = (share: number) => void;

/** The shape of tRPC's errors, so that a refusal is shown in the usual way. */
function failure(body: { error?: { data?: unknown } } | null): Error {
  return Object.assign(new Error("The transfer failed"), { data: body?.error?.data });
}

/** A compressed stream has no length in advance, so progress is counted in the file's lines. */
export async function downloadCampaign(
  id: string,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Blob> {
  const response = await fetch(`/api/campaigns/${id}/export`, { signal });
  if (!response.ok || response.body === null) throw failure(await response.json());
  const total = Number(response.headers.get("x-campaign-lines"));
  const [kept, counted] = response.body.tee();
  let lines = 0;
  const counter = new WritableStream<Uint8Array>({
    write(chunk) {
      for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1))
        lines += 1;
      onProgress(Math.min(1, lines / total));
    },
  });
  const [file] = await Promise.all([
    new Response(kept).blob(),
    counted.pipeThrough(new DecompressionStream("gzip")).pipeTo(counter),
  ]);
  return file;
}

/** By XMLHttpRequest, as fetch tells nothing of an upload's progress. Resolves to the new id. */
export function uploadCampaign(
  file: File,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<string> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    const refusal = { code: "file-too-large", params: { limit: MAX_MEGABYTES } };
    return Promise.reject(failure({ error: { data: { refusal } } }));
  }
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", "/api/campaigns/import");
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () =>
      request.status === 200 ? resolve(request.response.id) : reject(failure(request.response));
    signal.addEventListener("abort", () => request.abort());
    request.send(file);
  });
}
