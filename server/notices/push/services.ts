/** Chrome and its kin, Firefox, Safari and Edge. */
const KNOWN_HOSTS = [
  /^(fcm\.googleapis|jmt17\.google)\.com$/,
  /\.push\.services\.mozilla\.com$/,
  /\.push\.apple\.com$/,
  /\.notify\.windows\.com$/,
];

/** A browser names the address that its notices are posted to, so only these are believed. */
export function isPushService(endpoint: string, ownOrigins: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, protocol, hostname, port, username, password } = new URL(endpoint);
  if (username !== "" || password !== "") return false;
  if (ownOrigins.includes(origin)) return true;
  return protocol === "https:" && port === "" && KNOWN_HOSTS.some((host) => host.test(hostname));
}
