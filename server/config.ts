import { resolve } from "node:path";
import { z } from "zod";
import { SetupError } from "@/db/setup-error";
import { TUNNEL_NAMES, type TunnelName } from "./share/tunnels";

export interface Config {
  readonly port: number;
  /** Unset means every interface. */
  readonly host: string | undefined;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  /** An origin, with no trailing slash. */
  readonly publicUrl: string | undefined;
  /** The tunnel to start with the server. */
  readonly share: TunnelName | undefined;
  readonly trustProxy: boolean;
  readonly signup: "invite" | "open";
  readonly rateLimits: boolean;
  readonly authSecret: string | undefined;
  readonly telegramToken: string | undefined;
  /** With no trailing slash. */
  readonly telegramApiUrl: string;
  /** Push services to trust besides the browsers' own. */
  readonly pushOrigins: readonly string[];
}

const settingsSchema = z.object({
  PORT: z.string().regex(/^\d+$/).transform(Number).pipe(z.number().max(65535)).default(3000),
  HOST: z
    .string()
    .regex(/^[\w.:%-]+$/)
    .optional(),
  DATA_DIR: z.string().default("./shirma-data"),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/ }).optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/ })
    .transform((url) => new URL(url))
    .refine((url) => url.href === `${url.origin}/`)
    .transform((url) => url.origin)
    .optional(),
  SHARE: z.enum(TUNNEL_NAMES).optional(),
  TRUST_PROXY: z.stringbool().default(false),
  SIGNUP: z.enum(["invite", "open"]).default("invite"),
  RATE_LIMITS: z.stringbool().default(true),
  AUTH_SECRET: z.string().min(16).optional(),
  TELEGRAM_BOT_TOKEN: z
    .string()
    .trim()
    .regex(/^[\w:-]+$/)
    .optional(),
  TELEGRAM_API_URL: z
    .url({ protocol: /^https?$/ })
    .transform((url) => url.replace(/\/+$/, ""))
    .default("https://api.telegram.org"),
  PUSH_ORIGINS: z
    .string()
    .transform((list) => list.split(","))
    .pipe(z.array(z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin)))
    .default([]),
});

const EXPECTED = new Map<PropertyKey | undefined, string>([
  ["PORT", "a number from 0 to 65535, such as 3000"],
  ["HOST", "an address of this computer, such as 127.0.0.1"],
  ["DATABASE_URL", "an address like postgres://user:password@localhost:5432/shirma"],
  ["PUBLIC_URL", "an http or https address with no path, such as https://games.example.org"],
  ["SHARE", TUNNEL_NAMES.join(" or ")],
  ["TRUST_PROXY", "on or off"],
  ["SIGNUP", "invite or open"],
  ["RATE_LIMITS", "on or off"],
  ["AUTH_SECRET", "at least 16 random characters"],
  ["TELEGRAM_BOT_TOKEN", "the token that @BotFather gave you, such as 123456:ABC-def"],
  ["TELEGRAM_API_URL", "an http or https address, such as https://api.telegram.org"],
  ["PUSH_ORIGINS", "addresses parted by commas, such as https://push.example.org"],
]);

export function readConfig(environment: Readonly<Record<string, string | undefined>>): Config {
  const given = Object.entries(environment).filter(([, value]) => value !== "");
  const parsed = settingsSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    // The value is not repeated, as it may hold a password.
    const name = parsed.error.issues[0]?.path[0];
    throw new SetupError(
      `The setting ${String(name)} is not valid: set it to ${EXPECTED.get(name)}, or unset it.`,
    );
  }
  const settings = parsed.data;
  return {
    port: settings.PORT,
    host: settings.HOST,
    dataDir: resolve(settings.DATA_DIR),
    databaseUrl: settings.DATABASE_URL,
    publicUrl: settings.PUBLIC_URL,
    share: settings.SHARE,
    trustProxy: settings.TRUST_PROXY,
    signup: settings.SIGNUP,
    rateLimits: settings.RATE_LIMITS,
    authSecret: settings.AUTH_SECRET,
    telegramToken: settings.TELEGRAM_BOT_TOKEN,
    telegramApiUrl: settings.TELEGRAM_API_URL,
    pushOrigins: settings.PUSH_ORIGINS,
  };
}
