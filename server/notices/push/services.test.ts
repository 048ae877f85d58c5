import { expect, test } from "vitest";
import { isPushService } from "./services";

test.each([
  "https://fcm.googleapis.com/fcm/send/abc",
  "https://updates.push.services.mozilla.com/wpush/v2/abc",
  "https://web.push.apple.com/abc",
  "https://wns2-par02p.notify.windows.com/w/?token=abc",
  "https://push.example.org/abc",
])("%s is a push service", (endpoint) => {
  expect(isPushService(endpoint, ["https://push.example.org"])).toBe(true);
});

test.each([
  "http://fcm.googleapis.com/fcm/send/abc",
  "https://fcm.googleapis.com:8443/abc",
  "https://fcm.googleapis.com.example.org/abc",
  "https://fcm.googleapis.com@example.org/abc",
  "https://someone@fcm.googleapis.com/abc",
  "https://notpush.apple.com/abc",
  "https://push.example.org:444/abc",
  "not an address",
])("%s is not", (endpoint) => {
  expect(isPushService(endpoint, ["https://push.example.org"])).toBe(false);
});
