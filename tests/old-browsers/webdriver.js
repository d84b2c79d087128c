// The little of WebDriver that is needed for browsers which Playwright can't drive.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const ENTER = "\uE007";
export const CONTROL = "\uE009";

/** Tries until it gives something, for ten seconds. */
export async function until(what, look) {
  for (const end = Date.now() + 10_000; Date.now() < end; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

const mouseClick = ({ x, y }) => ({
  type: "pointer",
  id: "mouse",
  actions: [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ],
});

/** Starts a browser with an empty profile, hands it to `work`, and closes it. */
export async function withBrowser(kind, work) {
  const downloads = mkdtempSync(join(tmpdir(), "parlour-downloads-"));
  const { driver, capabilities, env } = kind(downloads);
  const port = await freePort();
  const server = spawn(driver, [`--port=${port}`], { stdio: "ignore", env: { ...process.env, ...env } });
  const headers = { "Content-Type": "application/json" };
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await until(driver, () => call("GET", "/status").catch(() => false));
    const session = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const send = (method, path, body) => call(method, `/session/${session.sessionId}${path}`, body);
    const find = async (selector) => Object.values(await send("POST", "/element", { using: "css selector", value: selector }))[0];
    try {
      await send("POST", "/timeouts", { implicit: 10_000 });
      await send("POST", "/window/rect", { width: 500, height: 760 });
      await work({
        name: `${session.capabilities.browserName}-${session.capabilities.browserVersion}`,
        go: (url) => send("POST", "/url", { url }),
        back: () => send("POST", "/back", {}),
        reload: () => send("POST", "/refresh", {}),
        click: async (selector) => send("POST", `/element/${await find(selector)}/click`, {}),
        clickAt: (point) => send("POST", "/actions", { actions: [mouseClick(point)] }),
        type: async (selector, text) => send("POST", `/element/${await find(selector)}/value`, { text }),
        run: (work, ...args) => send("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args }),
        downloaded: (file) => until(file, () => readFile(join(downloads, file), "utf8").catch(() => false)),
        picture: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
      });
    } finally {
      await send("DELETE", "");
    }
  } finally {
    server.kill();
    rmSync(downloads, { recursive: true, maxRetries: 3 });
  }
}
