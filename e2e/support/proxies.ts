import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";
import { temporaryFolder } from "./data-folder";
import { freePort } from "./ports";
import { findNginx, findProgram } from "./programs";
import type { TestServer } from "./server";
import { until } from "./until";

export interface Proxy {
  readonly origin: string;
  stop(): Promise<void>;
}

/** Writes a self-signed `cert.pem` and `key.pem`. */
export function makeCertificate(folder: string): void {
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=table.test -keyout key.pem -out cert.pem";
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "pipe" });
}

/** A real nginx with a self-signed certificate, set up by the block in the hosting manual. */
export async function startNginx(upstream: TestServer): Promise<Proxy> {
  const folder = await temporaryFolder();
  const port = await freePort();
  makeCertificate(folder);

  const manual = await readFile("docs/hosting.md", "utf8");
  const block = (/```nginx\n([^`]+)```/.exec(manual)?.[1] ?? "")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/shirma", folder)
    .replace("http://127.0.0.1:3000", upstream.url);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((name) => `${name}_temp_path ${join(folder, name)};`)
    .join("\n");
  await writeFile(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}\nhttp { access_log off;\n${paths}\n${block} }`,
  );

  const nginx = spawn(findNginx() ?? "nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: ["ignore", "inherit", "inherit"],
  });
  await until("nginx to listen", () => accepts(port));
  return proxyOn(port, nginx);
}

/** A real Caddy with the Caddyfile of `compose.yaml`, kept to loopback and its own certificates. */
export async function startCaddy(upstream: TestServer): Promise<Proxy> {
  const folder = await temporaryFolder();
  const port = await freePort();
  const options = [
    "admin off",
    "local_certs",
    "skip_install_trust",
    "auto_https disable_redirects",
    "default_bind 127.0.0.1",
  ];
  const site = (await readFile("Caddyfile", "utf8")).replace("shirma:3000", upstream.url);
  await writeFile(join(folder, "Caddyfile"), ["{", ...options, "}", site].join("\n"));

  const caddy = spawn(findProgram("caddy") ?? "caddy", ["run", "--config", "Caddyfile"], {
    cwd: folder,
    env: { NODE_ENV: "test", HOME: folder, DOMAIN: `table.test:${port}` },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  caddy.stderr.setEncoding("utf8").on("data", (text: string) => (log += text));
  await until("Caddy to have a certificate", () => {
    if (caddy.exitCode !== null)
      throw new Error(`Caddy exited:
${log}`);
    return log.includes("certificate obtained successfully");
  });
  return proxyOn(port, caddy);
}

function proxyOn(port: number, program: ChildProcess): Proxy {
  return {
    origin: `https://table.test:${port}`,
    async stop() {
      program.kill("SIGKILL");
      await once(program, "exit");
    },
  };
}

function accepts(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => {
      socket.destroy();
      resolve(true);
    }).once("error", () => resolve(false));
  });
}
