import { spawn } from "node:child_process";
import { Host } from "../support/server";
import { type Driver, until } from "./driver";

/** Starts a WebDriver server, and through it a browser. */
export async function startWebDriver(program: string, alwaysMatch = {}): Promise<Driver> {
  const port = await freePort();
  const server = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => server.kill());
  const origin = `http://127.0.0.1:${port}`;

  async function send(method: string, path: string, body?: object) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(origin + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await until(program, () => send("GET", "/status").catch(() => undefined));
  const { sessionId, capabilities } = await send("POST", "/session", {
    capabilities: { alwaysMatch },
  });
  const post = (path: string, body = {}) => send("POST", `/session/${sessionId}${path}`, body);
  return {
    version: `${capabilities.browserName} ${capabilities.browserVersion}`,
    open: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    async click(selector) {
      const element = await post("/element", { using: "css selector", value: selector });
      return post(`/element/${Object.values(element)[0]}/click`);
    },
    press(value) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    evaluate: (expression) => post("/execute/sync", { script: `return ${expression}`, args: [] }),
    close: () => send("DELETE", `/session/${sessionId}`).finally(() => server.kill()),
  };
}

async function freePort(): Promise<string> {
  const host = await Host.start();
  const { port } = new URL(host.url);
  host.stop();
  return port;
}
