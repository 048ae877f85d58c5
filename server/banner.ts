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
    ...lan.map((address) => `  On your network:   http://${address}:${port}`),
    ...(config.publicUrl === undefined ? [] : [`  For everyone:      ${config.publicUrl}`]),
    `  Data:              ${config.databaseUrl === undefined ? config.dataDir : "PostgreSQL"}`,
  ];
  if (ownerPath !== null) {
    const link = `${config.publicUrl ?? local}${ownerPath}`;
    lines.push("", "Open this one-time link to create the owner's account:", "", `  ${link}`);
  }
  return `\n${lines.join("\n")}\n`;
}
