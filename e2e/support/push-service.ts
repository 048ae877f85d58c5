// A push service and its browsers, after RFC 8030, 8291 and 8292. It shares no code with the sender.
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
} from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Client } from "./client";
import { listenAs, type StandIn } from "./stand-in";
import { until } from "./until";

export interface Pushed {
  title: string;
  body: string;
  tag: string;
  path: string;
  noticeId: string;
  actions: { action: string; title: string }[];
}

type Trouble = "hang" | { status: number; headers?: Record<string, string> };

const DAY_SECONDS = 24 * 60 * 60;

function hkdf(key: Buffer, salt: Buffer, info: Buffer | string, length: number): Buffer {
  return Buffer.from(hkdfSync("sha256", key, salt, info, length));
}

function isSigned(authorization: string, serverKey: string, audience: string): boolean {
  const [, head = "", claims = "", signature = "", named] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(authorization) ?? [];
  if (named !== serverKey) return false;
  const point = Buffer.from(serverKey, "base64url");
  const [x, y] = [1, 33].map((start) => point.toString("base64url", start, start + 32));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const { aud, exp, sub } = JSON.parse(Buffer.from(claims, "base64url").toString());
  const life = exp - Date.now() / 1000;
  const signed = Buffer.from(`${head}.${claims}`);
  return (
    verify(
      "sha256",
      signed,
      { key, dsaEncoding: "ieee-p1363" },
      Buffer.from(signature, "base64url"),
    ) &&
    aud === audience &&
    life > 0 &&
    life <= DAY_SECONDS &&
    /^(mailto|https):(?!.*localhost)/.test(sub)
  );
}

/** One browser's subscription. */
export class PushDevice {
  readonly shown: Pushed[] = [];
  /** What the service does with the next requests, in place of taking them. */
  readonly troubles: Trouble[] = [];
  requests = 0;
  private read = 0;
  private readonly pair = createECDH("prime256v1");
  private readonly auth = randomBytes(16);

  constructor(
    readonly endpoint: string,
    private readonly serverKey: string,
  ) {
    this.pair.generateKeys();
  }

  get subscription(): { endpoint: string; keys: { p256dh: string; auth: string } } {
    const keys = {
      p256dh: this.pair.getPublicKey("base64url"),
      auth: this.auth.toString("base64url"),
    };
    return { endpoint: this.endpoint, keys };
  }

  /** The first notice that this has not yet given. */
  next(): Promise<Pushed> {
    const index = this.read++;
    return until("a push", () => this.shown[index], 30_000);
  }

  receive({ headers }: IncomingMessage, body: Buffer, response: ServerResponse): void {
    this.requests++;
    const trouble = this.troubles.shift();
    if (trouble === "hang") return;
    const { origin } = new URL(this.endpoint);
    if (trouble) response.writeHead(trouble.status, trouble.headers);
    else if (!isSigned(headers.authorization ?? "", this.serverKey, origin))
      response.writeHead(403);
    else if (!headers.ttl || headers["content-encoding"] !== "aes128gcm") response.writeHead(400);
    else if (body.length > 4096) response.writeHead(413);
    else {
      this.shown.push(JSON.parse(this.decrypt(body)));
      response.writeHead(201);
    }
    response.end();
  }

  private decrypt(body: Buffer): string {
    const salt = body.subarray(0, 16);
    const sender = body.subarray(21, 21 + body.readUInt8(20));
    const sealed = body.subarray(21 + sender.length);
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.pair.getPublicKey(), sender]);
    const secret = hkdf(this.pair.computeSecret(sender), this.auth, info, 32);
    const key = hkdf(secret, salt, "Content-Encoding: aes128gcm\0", 16);
    const nonce = hkdf(secret, salt, "Content-Encoding: nonce\0", 12);
    const cipher = createDecipheriv("aes-128-gcm", key, nonce).setAuthTag(sealed.subarray(-16));
    const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    return padded.subarray(0, padded.lastIndexOf(2)).toString();
  }
}

export interface PushService extends StandIn {
  /** A new subscription, bound to the key of this person's server. */
  device(client: Client): Promise<PushDevice>;
  /** One that the server has been told of. */
  subscribe(client: Client): Promise<PushDevice>;
}

/** Give its `url` to the server as `PUSH_ORIGINS`. */
export async function startPushService(): Promise<PushService> {
  const devices = new Map<string, PushDevice>();
  const service = await listenAs((request, body, response) => {
    const device = request.method === "POST" && devices.get(request.url ?? "");
    if (device) device.receive(request, body, response);
    else response.writeHead(404).end();
  });

  async function device({ api }: Client): Promise<PushDevice> {
    const path = `/push/${randomBytes(12).toString("hex")}`;
    const made = new PushDevice(service.url + path, (await api.notice.settings.query()).pushKey);
    devices.set(path, made);
    return made;
  }

  return {
    ...service,
    device,
    async subscribe(client) {
      const made = await device(client);
      await client.api.notice.subscribe.mutate(made.subscription);
      return made;
    },
  };
}
