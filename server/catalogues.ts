import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import compile from "@eloqnt/icu-minify/compile";

export interface MessageTree {
  [key: string]: string | MessageTree;
}

/** One folder of messages, as a browser gets it. */
export interface Catalogue {
  /** Parsed here, which keeps the ICU parser off the phone. */
  readonly messages: Record<string, unknown>;
  readonly json: string;
  readonly gzipped: Buffer;
  readonly edition: string;
}

function compiled(tree: MessageTree): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(tree).map(([key, branch]) => [
      key,
      typeof branch === "string" ? compile(branch) : compiled(branch),
    ]),
  );
}

export function catalogueOf(tree: MessageTree): Catalogue {
  const messages = compiled(tree);
  const json = JSON.stringify(messages);
  const edition = createHash("sha256").update(json).digest("base64url").slice(0, 10);
  return { messages, json, gzipped: gzipSync(json, { level: 9 }), edition };
}
