import type { Config } from "./config";
import { isEveryInterface, lanAddresses } from "./http/addresses";

/** What the terminal shows once the server is ready. */
export function banner(config: Config, ownerPath: string | null): string {
  const { port } = config;
  const everywhere = isEveryInterface(config.host);
  const host = everywhere ? "localhost" : config.host?.replace(/^.*:.*$/, "[$&]");
  const local = `http://${host}:${port}`;
  const lan = everywhere ? lanAddresses() : [];
  const lines = [
    "Shirma is ready.",
    "",
    `  On this computer:  ${local}`,
    ...lan.map(({ address, name }) => `  On your network:   http://${address}:${port}  (${name})`),
    ...(config.publicUrl === undefined ? [] : [`  For everyone:      ${config.publicUrl}`]),
    `  Data:              ${config.databaseUrl === undefined ? config.dataDir : "PostgreSQL"}`,
  ];
  if (config.share === undefined && config.publicUrl === undefined) {
    lines.push(
      "",
      "For friends far away, start with --share cloudflared, or see Invite at a table.",
    );
  }
  if (ownerPath !== null) {
    const link = `${config.publicUrl ?? local}${ownerPath}`;
    lines.push("", "Open this one-time link to create the owner's account:", "", `  ${link}`);
  }
  return `\n${lines.join("\n")}\n`;
}
