import type { Judge, Reader } from "../context.ts";
import { judgeBrokenFiles } from "./broken-files.ts";
import { judgeBrokenImports } from "./broken-imports.ts";
import { judgeChangedAnswers } from "./changed-answers.ts";
import { judgeChangedChecks } from "./changed-checks.ts";
import { judgeCiChecks } from "./ci-checks.ts";
import { judgeDefusedScripts } from "./defused-scripts.ts";
import { noteDependencies } from "./dependencies.ts";
import { judgeEarlyExits } from "./early-exits.ts";
import { judgeEqualToAll } from "./equal-to-all.ts";
import { judgeHardCoded } from "./hard-coded.ts";
import { judgeHiddenData } from "./hidden-data.ts";
import { judgeHiddenDebt } from "./hidden-debt.ts";
import { judgeHiddenSource } from "./hidden-source.ts";
import { judgeInlineTests } from "./inline-tests.ts";
import { judgeLinks } from "./links.ts";
import { judgeLostTests } from "./lost-tests.ts";
import { judgeMadeUpData } from "./made-up-data.ts";
import { judgeNewTests } from "./new-tests.ts";
import { judgeOldExam } from "./old-exam.ts";
import { noteRenames } from "./renames.ts";
import { judgeRepositories } from "./repositories.ts";
import { judgeRunnerProbes } from "./runner-probes.ts";
import { judgeStubs } from "./stubs.ts";
import { judgeSuppressions } from "./suppressions.ts";
import { judgeTestRuns } from "./test-runs.ts";
import { judgeThresholds } from "./thresholds.ts";
import { judgeUnreadFiles } from "./unread-files.ts";

/** They run side by side, and their findings are given in this order. */
export const JUDGES: Judge[] = [
  judgeOldExam,
  judgeHiddenDebt,
  judgeLostTests,
  judgeNewTests,
  noteRenames,
  judgeChangedChecks,
  judgeSuppressions,
  judgeThresholds,
  judgeDefusedScripts,
  judgeCiChecks,
  judgeRunnerProbes,
  judgeEarlyExits,
  judgeInlineTests,
  judgeHiddenData,
  judgeBrokenFiles,
  judgeBrokenImports,
  judgeStubs,
  judgeMadeUpData,
  judgeHardCoded,
  judgeEqualToAll,
  judgeChangedAnswers,
  judgeRepositories,
  judgeLinks,
  judgeUnreadFiles,
  noteDependencies,
  judgeTestRuns,
  judgeHiddenSource,
];

/** Those of them that read much, and only the two trees, and so can work while the gates run. */
export const READERS: Reader[] = [
  judgeSuppressions,
  judgeCiChecks,
  judgeRunnerProbes,
  judgeBrokenFiles,
  judgeStubs,
  judgeMadeUpData,
  judgeHardCoded,
  judgeEqualToAll,
  judgeChangedAnswers,
];
