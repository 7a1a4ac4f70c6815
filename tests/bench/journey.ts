// How far computer players get on the Journey. The games are played natively.
import { execFileSync } from "node:child_process";

export default function journey(): void {
  const tool = ["--package", "hangman-tools", "--bin", "journeys"];
  execFileSync("cargo", ["run", "--quiet", "--profile", "tools", ...tool], { stdio: "inherit" });
  console.log();
}
