/**
 * The name in a package's specification, without version or extras. Undefined where the package
 * does not come from the registry under that name: an alias, a URL or a git repository.
 */
export function packageName(spec: string): string | undefined {
  const [, name, version = ""] = /^(@?\w[\w./+-]*)(.*)$/s.exec(spec) ?? [];
  return /[/\\:]/.test(version) ? undefined : name;
}
