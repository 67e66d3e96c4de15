// Files that are the user's, in which we have a part.
import { UsageError } from "@agent-hooks/protocol";
import { originalOf } from "../files/journal.ts";
import type { ProjectFile } from "../files/project-file.ts";
import { openText } from "../files/text-file.ts";
import type { Project } from "../project/project.ts";
import type { Step } from "./plan.ts";

/** Adds our part. A file that passed the project's formatter still does; any other is not touched by it. */
export async function addPart(
  project: Project,
  file: ProjectFile,
  add: (text: string) => string,
): Promise<Step> {
  const { text, encode } = openText(file.bytes ?? Buffer.alloc(0));
  const edited = add(text);
  if (edited === text) return {};
  const wasFormatted = text === "" || (await project.format(file.name, text)) === text;
  return changeTo(file, encode(wasFormatted ? await project.format(file.name, edited) : edited));
}

/** Takes our part out. `take` returns `undefined` when nothing of the user's would be left. */
export function removePart(
  project: Project,
  file: ProjectFile,
  take: (text: string) => string | undefined,
): Step {
  if (!file.bytes) return {};
  const original = originalOf(project.journal, file);
  if (!original) return changeTo(file, undefined);
  const { text, encode } = openText(original);
  const rest = take(text);
  if (rest === text) return changeTo(file, original);
  return changeTo(file, rest === undefined ? undefined : encode(rest));
}

function changeTo({ name, bytes, obstacle }: ProjectFile, after: Buffer | undefined): Step {
  if (bytes && after?.equals(bytes)) return {};
  if (obstacle) {
    throw new UsageError(`${name} ${obstacle}. Make it a writable file of this project's own.`);
  }
  if (bytes && !openText(bytes).encode(openText(bytes).text).equals(bytes)) {
    throw new UsageError(`${name} is not valid text. Save it as UTF-8.`);
  }
  return { changes: [{ name, before: bytes, after }] };
}
