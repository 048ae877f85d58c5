import { BlockList, isIP } from "node:net";
import type { Config } from "@/server/config";
import { isEveryInterface, lanAddresses, type LanAddress } from "@/server/http/addresses";

/** From where a link can be opened, as far as its address tells. */
type Reach = "anywhere" | "network" | "computer";

export interface Link {
  readonly url: string;
  readonly reach: Reach;
  /** The same link by each of this computer's addresses, where it uses one of them. */
  readonly choices: readonly (LanAddress & { readonly url: string })[];
}

const PRIVATE = new BlockList();
PRIVATE.addSubnet("10.0.0.0", 8);
PRIVATE.addSubnet("172.16.0.0", 12);
PRIVATE.addSubnet("192.168.0.0", 16);
PRIVATE.addSubnet("169.254.0.0", 16);
PRIVATE.addSubnet("100.64.0.0", 10);
PRIVATE.addSubnet("fc00::", 7, "ipv6");
PRIVATE.addSubnet("fe80::", 10, "ipv6");

const OWN_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1?)$/;
const LOCAL_NAME = /^[^.]+$|\.(local|lan|home|home\.arpa|internal|test)$/;

function reachOf(hostname: string): Reach {
  const host = hostname.replace(/^\[|\]$/g, "");
  if (OWN_COMPUTER.test(host)) return "computer";
  const family = isIP(host);
  const local = family
    ? PRIVATE.check(host, family === 6 ? "ipv6" : "ipv4")
    : LOCAL_NAME.test(host);
  return local ? "network" : "anywhere";
}

/** An address for someone else's device: to a phone, "localhost" is the phone. */
export function linkTo(
  path: string,
  { publicUrl, host }: Pick<Config, "publicUrl" | "host">,
  requestOrigin: string,
  lan: () => LanAddress[] = lanAddresses,
): Link {
  const url = new URL(path, publicUrl ?? requestOrigin);
  const served = lan().filter(({ address }) => isEveryInterface(host) || address === host);
  if (publicUrl === undefined && reachOf(url.hostname) === "computer") {
    url.hostname = served[0]?.address ?? url.hostname;
  }
  const own = publicUrl === undefined && served.some(({ address }) => address === url.hostname);
  const choices = (own ? served : []).map((one) => ({
    ...one,
    url: url.href.replace(url.hostname, one.address),
  }));
  return { url: url.href, reach: reachOf(url.hostname), choices };
}
