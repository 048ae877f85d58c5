import { networkInterfaces } from "node:os";

const VIRTUAL_NAME =
  /^(docker|br-|bridge\d|veth|virbr|lx[cd]br|vmenet|vnic|vboxnet|utun|tun|tap|wg|zt|tailscale)|vmnet|vmware|virtualbox|hyper-v/i;
/** Windows may call such an adapter "Ethernet 2", but its maker shows: VirtualBox, VMware, Hyper-V, Parallels. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56|00:15:5d|00:1c:42)/;
const WIRELESS_NAME = /^(wl|wi-?fi|en0$|беспровод)/i;

export interface LanAddress {
  readonly address: string;
  /** Of the adapter, as the system calls it. */
  readonly name: string;
}

/** Whether a `HOST` means all of this computer's addresses. */
export function isEveryInterface(host: string | undefined): boolean {
  return host === undefined || host === "0.0.0.0" || host === "::";
}

/** This computer's IPv4 addresses on its networks, the likeliest home network first. */
export function lanAddresses(interfaces = networkInterfaces()): LanAddress[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === "IPv4" && !internal)
        .filter(({ address }) => !address.startsWith("169.254."))
        .map(({ address, mac }) => ({ address, name, rank: rank(name, address, mac) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address, name }) => ({ address, name }));
}

function rank(name: string, address: string, mac: string): number {
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac)) return 3;
  if (WIRELESS_NAME.test(name)) return 0;
  return address.startsWith("192.168.") ? 1 : 2;
}
