// A private desktop with Orca on it. It shares no display, bus, settings or sound with the user's.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { chromium } from "@playwright/test";
import { until } from "../browsers/driver";
import { launchOptions } from "../support/chromium";

const HOME_FILES = {
  // Orca hangs without a sound device, so the voice plays into nothing.
  ".config/speech-dispatcher/speechd.conf":
    'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n',
  ".libao": "default_driver=null\n",
  // Not a setting: without it, the log holds back its last few kilobytes.
  ".local/share/orca/orca-customizations.py":
    "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n",
};

const BROWSER_FLAGS = [
  "--force-renderer-accessibility",
  "--start-maximized",
  "--no-first-run",
  "--no-default-browser-check",
  "--password-store=basic",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  // As under Playwright. The second keeps a warning about the first from being read out.
  "--no-sandbox",
  "--test-type",
];

export class Desktop {
  readonly #home = fs.mkdtempSync(join(tmpdir(), "orca-"));
  readonly #running = new Set<ChildProcess>();
  readonly #environment: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: this.#home,
    TMPDIR: this.#home,
    XDG_RUNTIME_DIR: this.#home,
    LANG: "C.UTF-8",
    GSETTINGS_BACKEND: "memory",
    ACCESSIBILITY_ENABLED: "1",
  };
  readonly speechLog: string;
  #browser?: ChildProcess;
  #stopping?: Promise<void>;

  /** Each program's output goes to a file in `logs`. */
  constructor(readonly logs: string) {
    fs.rmSync(logs, { recursive: true, force: true });
    fs.mkdirSync(logs, { recursive: true });
    this.speechLog = join(logs, "orca-debug.log");
    fs.writeFileSync(this.speechLog, "");
    for (const [name, text] of Object.entries(HOME_FILES)) {
      fs.mkdirSync(dirname(join(this.#home, name)), { recursive: true });
      fs.writeFileSync(join(this.#home, name), text);
    }
  }

  async start(): Promise<void> {
    const display = await this.#serve("Xvfb", "-displayfd", "3", "-screen", "0", "1280x800x24");
    this.#environment.DISPLAY = `:${display}`;
    this.#environment.DBUS_SESSION_BUS_ADDRESS = await this.#serve(
      "dbus-daemon",
      "--session",
      `--address=unix:dir=${this.#home}`,
      "--print-address=3",
    );
    this.#start("openbox");
    // Left to Orca, it would start as a daemon, which outlives the script.
    this.#start("speech-dispatcher", "--run-single", "--timeout", "0");
    await until("speech-dispatcher", async () =>
      fs.existsSync(join(this.#home, "speech-dispatcher/speechd.sock")),
    );
    const orca = this.#start("orca", "--debug-file", this.speechLog);
    await until("Orca to start", async () => {
      if (orca.exitCode !== null) throw new Error(`Orca stopped: ${this.#output("orca")}`);
      return fs.readFileSync(this.speechLog, "utf8").includes("SPEECH OUTPUT");
    });
  }

  /** Starts Chromium with a new profile. */
  openBrowser(url: string): void {
    const profile = fs.mkdtempSync(join(this.#home, "profile-"));
    const flags = [...(launchOptions.args ?? []), ...BROWSER_FLAGS, `--user-data-dir=${profile}`];
    const program = launchOptions.executablePath ?? chromium.executablePath();
    this.#browser = this.#start(program, ...flags, url);
  }

  async closeBrowser(): Promise<void> {
    if (this.#browser) await this.#stop(this.#browser);
  }

  /** Presses a key, by its X name, as a keyboard would. Keys sent by DevTools bypass Orca. */
  press(key: string): void {
    execFileSync("xdotool", ["key", key], { env: this.#environment });
  }

  /** Ends everything that was started. A signal may call this while a task is still running. */
  stop(): Promise<void> {
    this.#stopping ??= this.#stopAll();
    return this.#stopping;
  }

  async #stopAll(): Promise<void> {
    for (const program of [...this.#running].reverse()) await this.#stop(program);
    fs.rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Starts a program in a process group of its own, so that its children can be stopped with it. */
  #start(name: string, ...options: string[]): ChildProcess {
    if (this.#stopping) throw new Error("The desktop is closing");
    const log = fs.openSync(this.#logOf(name), "a");
    const program = spawn(name, options, {
      env: this.#environment,
      detached: true,
      stdio: ["ignore", log, log, "pipe"],
    });
    fs.closeSync(log);
    program.on("error", ({ message }) => console.error(message));
    this.#running.add(program);
    return program;
  }

  /** Starts a server, and returns the address that it writes to descriptor 3 once it is ready. */
  async #serve(name: string, ...options: string[]): Promise<string> {
    let address = "";
    const server = this.#start(name, ...options);
    server.stdio[3]?.on("data", (text) => {
      address += text;
    });
    await until(`${name} to start`, async () => {
      if (server.exitCode !== null) throw new Error(`${name} stopped: ${this.#output(name)}`);
      return address.endsWith("\n");
    });
    return address.trim();
  }

  async #stop(program: ChildProcess): Promise<void> {
    if (!this.#running.delete(program)) return;
    const isRunning = program.exitCode === null && program.signalCode === null;
    signalGroup(program, "SIGTERM");
    if (isRunning)
      await once(program, "exit", { signal: AbortSignal.timeout(2000) }).catch(() => {});
    signalGroup(program, "SIGKILL");
  }

  #logOf(name: string): string {
    return join(this.logs, `${name.split("/").at(-1)}.log`);
  }

  #output(name: string): string {
    return fs.readFileSync(this.#logOf(name), "utf8").trim();
  }
}

function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (pid) process.kill(-pid, signal);
  } catch {
    // The whole group has ended already.
  }
}
