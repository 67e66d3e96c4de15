import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { PYTHON_ENV, TESTKIT_ROOT, TOOLS_DIR } from "./paths.ts";

/** Installs the pinned Python tools once. Throws if it cannot: a missing tool never skips a test. */
export function provisionPythonTools(): Promise<string> {
  return provision(PYTHON_ENV, "python-tools.txt");
}

/** A second environment, with an older pytest and plugins that would slow every other test. */
export function provisionPythonExtras(): Promise<string> {
  return provision(path.join(TOOLS_DIR, "python-extras"), "python-extras.txt");
}

async function provision(environment: string, pinsName: string): Promise<string> {
  const pinsFile = path.join(TESTKIT_ROOT, pinsName);
  const pins = readFileSync(pinsFile, "utf8");
  const stamp = path.join(environment, "installed.txt");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === pins) return environment;

  console.log(`Installing the Python tools into ${environment}`);
  try {
    await installWithPip(environment, pinsFile);
  } catch (pipError) {
    await installWithMicromamba(environment, pins).catch((condaError: unknown) => {
      throw new Error(`Could not install the Python tools.\n${pipError}\n${condaError}`);
    });
  }
  writeFileSync(stamp, pins);
  return environment;
}

async function installWithPip(environment: string, pinsFile: string): Promise<void> {
  rmSync(environment, { recursive: true, force: true });
  await execa("python3", ["-m", "venv", environment]);
  await execa(path.join(environment, "bin/python"), ["-m", "pip", "install", "-r", pinsFile]);
}

async function installWithMicromamba(environment: string, pins: string): Promise<void> {
  rmSync(environment, { recursive: true, force: true });
  const packages = ["python=3.11", "pip", ...pins.trim().split("\n")];
  await execa("micromamba", ["create", "-y", "-p", environment, "-c", "conda-forge", ...packages]);
}
