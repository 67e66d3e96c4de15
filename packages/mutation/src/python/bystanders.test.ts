import fs from "node:fs";
import path from "node:path";
import { run } from "@agent-hooks/exec";
import { PYTHON_ENV, temporaryFolder } from "@agent-hooks/testkit";
import { expect, test } from "vitest";
import { writePythonScripts } from "./scripts.ts";

const SHOP = `import collections, decimal, functools, logging, mimetypes, os, re, sys, tempfile, threading, warnings
import plugins
count, items, other, table = 1000, [1], [2], {"a": {"b": set()}}
queue, lock, log, word = collections.deque(), threading.Lock(), logging.getLogger("shop"), re.compile("a")
class Box:
    shared = []
    def __init__(self): self.size = 1
class Slotted:
    __slots__ = ("size",)
box, slotted = Box(), Slotted()
def collect(item, seen=[]): seen.append(item)
def counter():
    calls = 0
    def call():
        nonlocal calls
        calls += 1
    return call
call = counter()
@functools.lru_cache
def square(n: int): return n * n
def pick(choose=__import__("random").choice): pass
def register(): mimetypes.suffix_map["a"] = "b"
def patch(): os.getlogin = None
def late():
    import imported_late
    imported_late.seen.append(1)
`;

/** What a test does, and whether the process is untouched after it. */
const STEPS = {
  "Box().size = 2; items.append(1); items.pop()": true,
  "__import__('pickle').dumps(Box()); __import__('inspect').signature(collect)": true,
  "word.match('a'); re.compile('b'); log.info('c')": true,
  "count += 1": false,
  "items[0] = True": false,
  "other.insert(0, items.pop())": false,
  "table['c'] = table.pop('a')": false,
  "table['a']['b'].add(1)": false,
  "queue.append(1)": false,
  "lock.acquire()": false,
  "box.size = 2": false,
  "slotted.size = 2": false,
  "Box.shared.append(1)": false,
  "Box.extra = 1": false,
  "collect(1)": false,
  "collect.calls = 1": false,
  "call()": false,
  "square(2)": false,
  "plugins.register(1)": false,
  "late()": false,
  "register()": false,
  "patch()": false,
  "import unloaded": false,
  "os.environ['A'] = 'b'": false,
  "os.chdir('..')": false,
  "os.chdir(tempfile.mkdtemp()); os.rmdir(os.getcwd())": false,
  "sys.path.append('a')": false,
  "warnings.simplefilter('error')": false,
  "decimal.getcontext().prec = 3": false,
  "logging.disable()": false,
  "open('written', 'w').close()": false,
  "open(os.path.join(os.environ['AGENT_HOOKS_CONTROL'], 'tmp-file'), 'w').close()": false,
  "threading.Thread(target=threading.Event().wait, daemon=True).start()": false,
};

const SCRIPT = `
import json, os, sys
from agent_hooks_mutation import effects
from agent_hooks_mutation.bystanders import take_picture
import imported_late, shop
effects.watch()
untouched = take_picture(10_000)
def holds_after(step):
    if not os.fork():
        effects.take()
        exec(step, vars(shop))
        os._exit(10 + untouched.still_holds())
    return {10: False, 11: True}[os.waitstatus_to_exitcode(os.wait()[1])]
print(json.dumps(untouched and {step: holds_after(step) for step in json.load(sys.stdin)}))
`;

async function afterSteps(shop, steps) {
  const [project, control] = [temporaryFolder(), temporaryFolder()];
  writePythonScripts(control);
  fs.writeFileSync(path.join(project, "shop.py"), shop);
  fs.writeFileSync(path.join(project, "unloaded.py"), "");
  fs.writeFileSync(path.join(control, "imported_late.py"), "seen = []\n");
  fs.writeFileSync(
    path.join(control, "plugins.py"),
    "_all, _ids = [], iter(range(9))\ndef register(it): _all.append(it)\n",
  );
  const { stdout, stderr } = await run(path.join(PYTHON_ENV, "bin/python"), ["-Bc", SCRIPT], {
    cwd: project,
    env: {
      AGENT_HOOKS_SANDBOX: project,
      AGENT_HOOKS_CONTROL: control,
      PYTHONPATH: [project, control].join(path.delimiter),
    },
    input: JSON.stringify(steps),
  });
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

test("whatever a test leaves for another shows", async () => {
  expect(await afterSteps(SHOP, Object.keys(STEPS))).toEqual(STEPS);
});

test.each([
  "import itertools\nids = itertools.count()",
  "import io\nclass Log:\n    text = io.StringIO()",
  "import random\ndef roll(dice=random.Random(1)): pass",
  "numbers = (n for n in range(3))",
  "class Odd(type):\n    def __eq__(cls, other): raise TypeError()\nodd = Odd('A', (), {})()",
  "many = [[] for _ in range(10_000)]",
])("there is no picture of %j", async (shop) => {
  expect(await afterSteps(shop, ["pass"])).toBeNull();
});
