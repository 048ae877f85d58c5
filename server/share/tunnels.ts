export const TUNNEL_NAMES = ["cloudflared", "tailscale"] as const;
export type TunnelName = (typeof TUNNEL_NAMES)[number];

type System = Pick<NodeJS.Process, "platform" | "arch">;

/** A program, found on `PATH` by its row's name, that gives a local port an https address. */
interface Tunnel {
  /** Who carries the traffic. */
  readonly carrier: string;
  /** Whether the address is the same at every start. */
  readonly steady: boolean;
  readonly hosts: RegExp;
  args(target: string): string[];
  install(system: System): string;
}

const CLOUDFLARED_BUILDS: Partial<Record<System["arch"], string>> = { x64: "amd64", ia32: "386" };

export const TUNNELS: Record<TunnelName, Tunnel> = {
  cloudflared: {
    carrier: "Cloudflare",
    steady: false,
    hosts: /^(?!api\.).+\.trycloudflare\.com$/,
    args: (target) => ["tunnel", "--no-autoupdate", "--url", target],
    install({ platform, arch }) {
      if (platform === "darwin") return "brew install cloudflared";
      if (platform === "win32") return "winget install --id Cloudflare.cloudflared";
      const build = `cloudflared-linux-${CLOUDFLARED_BUILDS[arch] ?? arch}`;
      const url = `https://github.com/cloudflare/cloudflared/releases/latest/download/${build}`;
      return `sudo curl -fLo /usr/local/bin/cloudflared ${url} && sudo chmod +x /usr/local/bin/cloudflared`;
    },
  },
  tailscale: {
    carrier: "Tailscale",
    steady: true,
    hosts: /\.ts\.net$/,
    args: (target) => ["funnel", target],
    install({ platform }) {
      if (platform === "win32") return "winget install --id Tailscale.Tailscale";
      const install =
        platform === "darwin"
          ? "brew install tailscale && sudo brew services start tailscale"
          : "curl -fsSL https://tailscale.com/install.sh | sh";
      return `${install} && sudo tailscale up --operator=$USER`;
    },
  },
};

const BARE_ADDRESS = /(?<![^\s|])https:\/\/[\w.-]+(?::\d+)?\/?(?![^\s|])/g;

/**
 * The public address, if this line of the program's output gives it. Both also print links to
 * their terms and sign-in pages, so it must be on the carrier's hosts, or stand by itself.
 */
export function addressIn(name: TunnelName, line: string): string | undefined {
  const cells = line.split("|").map((cell) => cell.trim());
  const found = (line.match(BARE_ADDRESS) ?? [])
    .filter((address) => URL.canParse(address))
    .find(
      (address) => cells.includes(address) || TUNNELS[name].hosts.test(new URL(address).hostname),
    );
  return found && new URL(found).origin;
}
