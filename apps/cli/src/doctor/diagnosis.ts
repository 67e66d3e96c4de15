/** One line of doctor's report. Only a `problem` makes it fail. */
export type Diagnosis =
  | { status: "ok"; message: string }
  | { status: "warning" | "problem"; message: string; fix: string };

export interface Section {
  title: string;
  diagnoses: Diagnosis[];
}

export const ok = (message: string): Diagnosis => ({ status: "ok", message });

export function warning(message: string, fix: string): Diagnosis {
  return { status: "warning", message, fix };
}

export function problem(message: string, fix: string): Diagnosis {
  return { status: "problem", message, fix };
}
