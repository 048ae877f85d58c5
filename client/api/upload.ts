interface Watching {
  /** Told how much is sent, from 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

/** The shape of tRPC's errors, so that a refusal is shown in the usual way. */
export function failure(body: { error?: { data?: unknown } } | null): Error {
  return Object.assign(new Error("The transfer failed"), { data: body?.error?.data });
}

/** What the server would say, for a file that is not worth sending. */
export function refusedHere(code: string, params: Record<string, number>): Error {
  return failure({ error: { data: { refusal: { code, params } } } });
}

/** Posts a file and resolves to the answer. By XMLHttpRequest, as fetch tells nothing of progress. */
export function upload<Answer>(
  url: string,
  body: Blob,
  { onProgress, signal }: Watching = {},
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", url);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(total ? loaded / total : 1);
    request.onloadend = () =>
      request.status === 200 ? resolve(request.response) : reject(failure(request.response));
    signal?.addEventListener("abort", () => request.abort());
    request.send(body);
  });
}
