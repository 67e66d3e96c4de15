import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { PYTHON_ENV, TESTKIT_ROOT } from "./paths.ts";

const PINS_FILE = path.join(TESTKIT_ROOT, "python-tools.txt");
const STAMP = path.join(PYTHON_ENV, "installed.txt");

/** Installs the pinned Python tools once. Throws if it cannot: a missing tool never skips a test. */
export async function provisionPythonTools(): Promise<void> {
  const pins = readFileSync(PINS_FILE, "utf8");
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === pins) return;

  console.log(`Installing the Python tools into ${PYTHON_ENV}`);
  try {
    await installWithPip();
  } catch (pipError) {
    await installWithMicromamba(pins).catch((condaError: unknown) => {
      throw new Error(`Could not install the Python tools.\n${pipError}\n${condaError}`);
    });
  }
  writeFileSync(STAMP, pins);
}

async function installWithPip(): Promise<void> {
  rmSync(PYTHON_ENV, { recursive: true, force: true });
  await execa("python3", ["-m", "venv", PYTHON_ENV]);
  await execa(path.join(PYTHON_ENV, "bin/python"), ["-m", "pip", "install", "-r", PINS_FILE]);
}

async function installWithMicromamba(pins: string): Promise<void> {
  rmSync(PYTHON_ENV, { recursive: true, force: true });
  const packages = ["python=3.11", "pip", ...pins.trim().split("\n")];
  await execa("micromamba", ["create", "-y", "-p", PYTHON_ENV, "-c", "conda-forge", ...packages]);
}
