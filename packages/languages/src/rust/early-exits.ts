import type { EarlyExits } from "../language.ts";

/** No doctest links these. */
const PROGRAM = /(^|\/)(main\.rs$|build\.rs$|bin\/|examples\/)/;
/** Unless its code is plainly a failure's. */
const EXIT =
  /(?<![\w.:]|fn |\/\/.*)((?:(?:::)?std::)?process::|libc::)?_?exit(?=\((?![1-9]\d?\)))/g;
const IMPORTS_EXIT = /\b(process|libc)::(\*|_?exit;|\{[^}]*\b_?exit\b)/;

/** rustdoc judges a doctest by its exit code alone. */
export const earlyExits: EarlyExits = {
  fooledTest: /\(doctest( \d+)?\)$/,
  madeToFail(line, { path, text }) {
    if (PROGRAM.test(path)) return line;
    return line.replace(EXIT, (exit, module) =>
      module || IMPORTS_EXIT.test(text) ? `(|code: i32| -> ! { ${exit}(code | 1) })` : exit,
    );
  },
};
