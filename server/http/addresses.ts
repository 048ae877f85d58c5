import { networkInterfaces } from "node:os";

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun)/;

/** Whether a `HOST` means all of this computer's addresses. */
export function isEveryInterface(host: string | undefined): boolean {
  return host === undefined || host === "0.0.0.0" || host === "::";
}

/** This computer's IPv4 addresses on its networks, the likeliest home network first. */
export function lanAddresses(): string[] {
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === "IPv4" && !internal)
        .filter(({ address }) => !address.startsWith("169.254."))
        .map(({ address }) => ({ address, rank: rank(name, address) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

function rank(name: string, address: string): number {
  if (VIRTUAL_INTERFACE.test(name)) return 2;
  return address.startsWith("192.168.") ? 0 : 1;
}
