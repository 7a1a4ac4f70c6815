// The solver's win rates beside their baselines. The games are played natively.
import { execFileSync } from "node:child_process";

export default function winRates(): void {
  const tool = ["--package", "hangman-tools", "--bin", "win-rates"];
  execFileSync("cargo", ["run", "--quiet", "--profile", "tools", ...tool], { stdio: "inherit" });
  console.log();
}
