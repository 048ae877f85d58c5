import { expect, test } from "vitest";
import { lanAddresses } from "./addresses";

const adapter = (address, mac = "a4:83:e7:00:00:01") => [
  { address, mac, family: "IPv4", internal: false },
];

test.each([
  ["VMware Network Adapter VMnet8", undefined, "Wi-Fi"],
  ["VirtualBox Host-Only Network", undefined, "Беспроводная сеть"],
  ["Ethernet 2", "0a:00:27:00:00:0b", "Ethernet"],
  ["vEthernet (WSL)", undefined, "Ethernet"],
  ["bridge100", undefined, "en1"],
  ["vboxnet0", undefined, "eth0"],
  ["eth0", undefined, "wlp2s0"],
])("%s (%s) comes after %s, whatever their addresses", (other, mac, home) => {
  const interfaces = { [other]: adapter("192.168.56.1", mac), [home]: adapter("10.0.0.7") };
  expect(lanAddresses(interfaces).map(({ name }) => name)).toEqual([home, other]);
});
