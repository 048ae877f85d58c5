import { expect, test } from "vitest";
import { linkTo } from "./links";

const lan = () => [
  { address: "192.168.1.20", name: "Wi-Fi" },
  { address: "10.0.0.5", name: "Ethernet" },
];

test.each([
  [{}, "http://localhost:3000", "http://192.168.1.20:3000/join/t", "network"],
  [{}, "http://[::1]:3000", "http://192.168.1.20:3000/join/t", "network"],
  [{ host: "10.0.0.5" }, "http://127.0.0.1:3000", "http://10.0.0.5:3000/join/t", "network"],
  [{ host: "127.0.0.1" }, "http://localhost:3000", "http://localhost:3000/join/t", "computer"],
  [{}, "http://laptop.local:3000", "http://laptop.local:3000/join/t", "network"],
  [{}, "http://[fd00::7]:3000", "http://[fd00::7]:3000/join/t", "network"],
  [{}, "http://203.0.113.9:3000", "http://203.0.113.9:3000/join/t", "anywhere"],
  [{}, "https://games.example.org", "https://games.example.org/join/t", "anywhere"],
  [
    { publicUrl: "https://example.org" },
    "http://localhost:3000",
    "https://example.org/join/t",
    "anywhere",
  ],
])("with %j, a request to %s gives %s", (settings, origin, url, reach) => {
  const config = { publicUrl: undefined, host: undefined, ...settings };
  expect(linkTo("/join/t", config, origin, lan)).toMatchObject({ url, reach });
});

test("a computer on no network says that its link goes nowhere else", () => {
  const config = { publicUrl: undefined, host: undefined };
  expect(linkTo("/", config, "http://localhost:3000", () => []).reach).toBe("computer");
});

test("a link by one of this computer's addresses offers the others, and no other link does", () => {
  const choices = (origin) => linkTo("/j", {}, origin, lan).choices.map(({ url }) => url);
  const both = ["http://192.168.1.20:3000/j", "http://10.0.0.5:3000/j"];
  expect(choices("http://localhost:3000")).toEqual(both);
  expect(choices("http://10.0.0.5:3000")).toEqual(both);
  expect(choices("https://games.example.org")).toEqual([]);
});
