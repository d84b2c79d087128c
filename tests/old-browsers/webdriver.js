// The little of WebDriver that is needed for browsers which Playwright can't drive.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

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

export async function withBrowser({ driver, capabilities }, work) {
  const port = await freePort();
  const server = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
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
        click: async (selector) => send("POST", `/element/${await find(selector)}/click`, {}),
        type: async (selector, text) => send("POST", `/element/${await find(selector)}/value`, { text }),
        run: (work, ...args) => send("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args }),
        picture: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
      });
    } finally {
      await send("DELETE", "");
    }
  } finally {
    server.kill();
  }
}
