import { HOSTS, type HostAdapter } from "@agent-hooks/protocol";
import { openRepository } from "@agent-hooks/snapshot";
import { LAUNCHER, SETUP_COMMAND } from "../setup/registration.ts";
import { checkAudit, checkConfig, checkEnvironment } from "./check-project.ts";
import { checkRegistration } from "./check-registration.ts";
import { checkRuntime } from "./check-runtime.ts";
import { checkTrust } from "./check-trust.ts";
import { problem, type Section } from "./diagnosis.ts";
import { type HostFile, readHostFiles } from "./host-files.ts";
import { rehearse } from "./rehearsal.ts";

/** Examines the project, and the hosts that were named or else those that are set up. Writes nothing. */
export async function diagnose(cwd: string, named: HostAdapter[]): Promise<Section[]> {
  const repository = await openRepository(cwd);
  const { root } = repository;
  const { config, diagnoses } = checkConfig(root);
  const hosts = hostsToExamine(root, named);

  const allFiles = hosts.flatMap(({ files }) => files);
  if (allFiles.some((file) => file.hooks.some(({ command }) => command.includes(LAUNCHER)))) {
    diagnoses.push(checkRuntime(repository));
  }
  if (!allFiles.some((file) => file.isOurs)) {
    diagnoses.push(problem("No hook is registered with any host", `Run \`${SETUP_COMMAND}\`.`));
  }
  diagnoses.push(...checkEnvironment(), ...(await checkAudit(repository, config)));

  const ofHosts = hosts.map(async ({ host, files }): Promise<Section> => {
    const hooks = files.flatMap((file) => file.hooks);
    const registration = checkRegistration(host, files, config);
    const rehearsal = await rehearse(host, hooks, root);
    return {
      title: host.title,
      diagnoses: [...registration, ...rehearsal, ...checkTrust(host, root)],
    };
  });
  return [{ title: "Project", diagnoses }, ...(await Promise.all(ofHosts))];
}

function hostsToExamine(
  root: string,
  named: HostAdapter[],
): { host: HostAdapter; files: HostFile[] }[] {
  const withFiles = (host: HostAdapter) => ({ host, files: readHostFiles(root, host.settings) });
  if (named.length > 0) return named.map(withFiles);
  const all = Object.values(HOSTS).map(withFiles);
  const setUp = all.filter(({ files }) => files.some((file) => file.isOurs));
  // With no hook anywhere, a file that cannot be read is the likeliest cause.
  return setUp.length > 0 ? setUp : all.filter(({ files }) => files.some((file) => file.error));
}
