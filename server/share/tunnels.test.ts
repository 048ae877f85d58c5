import { expect, test } from "vitest";
import { addressIn, TUNNELS } from "./tunnels";

test.each([
  [
    "cloudflared",
    "INF |  https://red-owl.trycloudflare.com     |",
    "https://red-owl.trycloudflare.com",
  ],
  [
    "cloudflared",
    "INF Visit https://red-owl.trycloudflare.com",
    "https://red-owl.trycloudflare.com",
  ],
  ["cloudflared", 'failed: Post "https://api.trycloudflare.com/tunnel": no such host', undefined],
  ["cloudflared", "ERR cannot reach https://api.trycloudflare.com at all", undefined],
  ["cloudflared", "INF See https://developers.cloudflare.com for named tunnels", undefined],
  ["cloudflared", "INF |  https://red-owl.trycloudflare.com:99999  |", undefined],
  ["tailscale", "https://laptop.tail1234.ts.net/", "https://laptop.tail1234.ts.net"],
  [
    "tailscale",
    "https://laptop.tail1234.ts.net:8443 (Funnel on)",
    "https://laptop.tail1234.ts.net:8443",
  ],
  ["tailscale", "         https://login.tailscale.com/f/funnel?node=n1", undefined],
  ["tailscale", "|-- proxy http://127.0.0.1:3000", undefined],
])("%s printing %j gives %s", (name, line, origin) => {
  expect(addressIn(name, line)).toBe(origin);
});

test.each([
  ["cloudflared", "darwin", "arm64", "brew install cloudflared"],
  ["cloudflared", "win32", "x64", "winget install"],
  ["cloudflared", "linux", "x64", "cloudflared-linux-amd64"],
  ["cloudflared", "linux", "arm64", "cloudflared-linux-arm64"],
  ["tailscale", "linux", "x64", "install.sh"],
])("%s on %s %s is installed with %s", (name, platform, arch, words) => {
  expect(TUNNELS[name].install({ platform, arch })).toContain(words);
});
