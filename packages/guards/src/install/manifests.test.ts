import { expect, test } from "vitest";
import { addedDependencies } from "./manifests.ts";

test.each([
  [
    "package.json",
    '{"dependencies":{"a":"1"}}',
    '{"dependencies":{"a":"2","ui":"workspace:*"},"devDependencies":{"b":"1"},"scripts":{"c":"x"}}',
    ["b"],
  ],
  [
    "package.json",
    '{"dependencies":{"a":"1"}}',
    '{"dependencies":{"a":"npm:other@1"}}',
    ["a@npm:other@1"],
  ],
  ["package.json", '{"dependencies":{"a":"1"}}', '{"devDependencies":{"a":"1"}}', []],
  ["composer.json", "", '{"require":{"a/b":"1"}}', ["a/b"]],
  [
    "requirements-dev.txt",
    "Foo_bar==1\n",
    "foo-bar==2\r\n# c\r\n-r base.txt\r\nb[x]>=1 ; os_name=='nt' # d\r\n",
    ["b"],
  ],
  [
    "requirements/base.txt",
    "",
    "-e git+https://example.com/a\n-e .\n",
    ["git+https://example.com/a"],
  ],
  [
    "pyproject.toml",
    '[project]\ndependencies = ["a"]\n',
    '[project]\nkeywords = ["k"]\ndependencies = [\n  "a[x]>1", # "c"\n  "b",\n]\n[dependency-groups]\ndev = ["d", {include-group = "e"}]\n[tool.ruff]\nselect = ["E"]\n',
    ["b", "d"],
  ],
  [
    "pyproject.toml",
    "",
    '[tool.poetry.group.dev.dependencies]\na = "^1"\nown = { path = "x" }\n[tool.setuptools.packages]\nfind = {}\n',
    ["a"],
  ],
  [
    "Cargo.toml",
    "",
    '[package]\nname = "x"\n[dependencies]\na = "1"\n[dev-dependencies.b]\nversion = "1"\n',
    ["a", "b"],
  ],
  [
    "go.mod",
    "",
    "module x\nrequire example.com/a v1.0.0\nrequire (\n\texample.com/b v1.0.0\n\texample.com/c v1.0.0 // indirect\n)\n",
    ["example.com/a", "example.com/b"],
  ],
  ["Gemfile", "gem 'a'\n", "gem 'a'\n# gem 'c'\ngem \"b\", '~> 1'\n", ["b"]],
  [
    "environment.yml",
    "dependencies:\n  - python=3.12\n",
    "dependencies:\n  - python=3.13\n  - numpy\n",
    ["numpy"],
  ],
])("finds what was added to %s (case %#)", (file, before, now, added) => {
  expect(addedDependencies(file, before, now)).toEqual(added);
});
