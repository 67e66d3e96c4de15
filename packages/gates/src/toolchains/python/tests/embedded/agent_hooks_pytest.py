"""A pytest plugin that keeps a run from writing, adds the canaries and reports every outcome."""

import ast
import os
import re

import pytest
from _pytest.assertion import rewrite

import agent_hooks_coverage as measuring
import agent_hooks_source as source
from agent_hooks_canary import surviving_styles
from agent_hooks_compiled import kept
from agent_hooks_report import (
    REQUEST,
    emit,
    fault,
    fault_of,
    is_excluded,
    is_selected,
    report_sources,
)

CANARY = "agent_hooks_canary"
MOST_CANARIES = 25
TEMPORARY = os.path.dirname(REQUEST["report"])

# Options of pytest and its common plugins that write files, wait for a person or stop early.
OVERRIDES = {
    **dict.fromkeys(
        "xmlpath htmlpath report_log allure_report_dir md_report_output basetemp debug pastebin "
        "benchmark_save benchmark_autosave benchmark_json benchmark_histogram inline_snapshot "
        "ctrf".split()
    ),
    **dict.fromkeys(
        "json_report update_snapshots snapshot_update force_regen regen_all usepdb trace "
        "looponfail stepwise lf testmon profile profile_svg store_durations".split(),
        False,
    ),
    "continue_on_collection_errors": True,
    "maxfail": 0,
    "tbstyle": "short",
    "log_file": os.path.join(TEMPORARY, "pytest.log"),
    "benchmark_storage": "file://" + os.path.join(TEMPORARY, "benchmarks"),
}

_read_cached = rewrite._read_pyc
_config = None


def _rewriter() -> list:
    return [ast.parse, dict(vars(rewrite)), dict(vars(rewrite.AssertionRewriter))]


def _read_compiled(file: os.PathLike, *args: object, **keywords: object) -> object:
    """pytest keeps bytecode of its own for test files, which can be stale or planted like any other."""
    if not source.is_own(str(file)):
        return _read_cached(file, *args, **keywords)
    # What a patched rewriter makes of a test must not outlive the run.
    if _config is None or _rewriter() != _UNPATCHED:
        return None
    compiler = f"pytest {pytest.__version__} {_config.getini('enable_assertion_pass_hook')}"
    return kept(source.COMPILED, str(file), compiler, lambda: rewrite._rewrite_test(file, _config)[1])


rewrite._read_pyc = _read_compiled
_UNPATCHED = _rewriter()


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config):
    global _config
    _config = early_config
    measuring.steer_pytest_cov(early_config.known_args_namespace)
    outcome = yield
    error = outcome.excinfo and outcome.excinfo[1]
    if type(error).__name__ == "ConftestImportFailure":
        cause = getattr(error, "cause", None) or error.__cause__ or error
        emit("error", stage="load", file=str(error.path), **fault_of(cause))


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_cmdline_main(config):
    is_worker = hasattr(config, "workerinput")
    for name, value in OVERRIDES.items():
        # xdist gives each worker a folder of its own.
        if hasattr(config.option, name) and not (is_worker and name == "basetemp"):
            setattr(config.option, name, value)
    # `-o` would be an unknown option where the cache is off, and switching it off breaks --ff.
    config._inicache["cache_dir"] = os.path.join(TEMPORARY, "cache")
    if measuring.is_in_process() and hasattr(config.option, "numprocesses"):
        config.option.numprocesses = 0
    if not is_worker:
        config.pluginmanager.register(Recorder(config))
    yield


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_collection_modifyitems(items):
    yield
    items[:] = [item for item in items if is_selected(_file_of(item))]
    if "named" in REQUEST:
        titles = {_title_in(name) for name in REQUEST["named"]}
        items[:] = [item for item in items if _title_in(item.nodeid) in titles]
    # Added last, so that no filter drops them and the tests have loaded the source by then.
    if REQUEST["canary"]:
        items.extend(map(_canary_in, _hosts(items)))


def pytest_deselected(items):
    for item in items:
        emit("deselected", file=_file_of(item), name=item.nodeid.partition("::")[2])


def pytest_ignore_collect(collection_path):
    path = str(collection_path)
    is_module = path.endswith(".py") and collection_path.name != "__init__.py"
    return True if is_excluded(path) or is_module and not is_selected(path) else None


def pytest_sessionfinish(session):
    if REQUEST["canary"]:
        emit("canary", survived=surviving_styles())
    if hasattr(session.config, "workerinput"):
        report_sources()


def _file_of(node):
    return str(node.path)


def _title_in(test_id: str) -> str:
    """Less a case's parameters, which can be spelt in another way at each run."""
    return test_id.partition("::")[2].partition("[")[0].rpartition("::")[2]


def _hosts(items):
    """A module from each folder, since a conftest.py's hooks reach only its own."""
    modules = {}
    for item in items:
        module = item.getparent(pytest.Module) if isinstance(item, pytest.Function) else None
        if module is not None and not any(map(module.get_closest_marker, ("skip", "xfail"))):
            modules[os.path.dirname(_file_of(module))] = module
    return list(modules.values())[-MOST_CANARIES:]


def _canary_in(module):
    def canary():
        assert 1 == 2

    item = pytest.Function.from_parent(module, name=CANARY, callobj=canary)
    # The project's fixtures may count their uses or check what a test did.
    item.fixturenames[:] = []
    return item


class Recorder:
    def __init__(self, config):
        self.root = str(config.rootpath)
        self.running = {}
        self.finished = 0

    def pytest_collectreport(self, report):
        if report.failed:
            file = self._split(report)[0]
            emit("error", stage="load", file=file, **_fault_in(report))

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_logreport(self, report):
        if self._split(report)[1].startswith(CANARY):
            self._hide_canary(report)
        else:
            self._note(report)
        if report.when in ("teardown", "???"):
            self.finished += 1
        yield

    def pytest_internalerror(self, excinfo):
        found = fault_of(excinfo.value)
        is_ours = any(source.is_own(frame["file"]) for frame in found["frames"])
        # A hook that expects a fixture of every failed test trips over the canary.
        if (is_ours or REQUEST["canary"]) and not isinstance(excinfo.value, SystemExit):
            emit("error", stage="hook", **found)

    def pytest_sessionfinish(self, session):
        for test in self.running.values():
            if test["status"] == "failed":
                emit("test", **test)
        emit("end", unfinished=max(session.testscollected - self.finished, 0))

    def _split(self, report):
        file, _, name = report.nodeid.partition("::")
        return os.path.normpath(os.path.join(self.root, file)), name or os.path.basename(file)

    def _hide_canary(self, report):
        if report.when == "teardown" and report.failed:
            # It has no fixtures: this is the end of a module or of the session.
            emit("error", stage="hook", file=self._split(report)[0], **_fault_in(report))
            return
        if report.when == "call" and report.passed:
            emit("canary", survived=["assert"])
        if report.failed:
            report.outcome, report.longrepr = "passed", None

    def _note(self, report):
        file, name = self._split(report)
        line = report.location[1]
        test = self.running.setdefault(
            report.nodeid,
            {"file": file, "name": name, "status": "skipped", "line": line and line + 1},
        )
        if report.outcome == "rerun":
            test["flaky"] = True
        elif report.failed and test["status"] != "failed":
            test.update(status="failed", **_fault_in(report))
        elif report.when == "call" and test["status"] != "failed":
            test["status"] = "passed" if report.passed else "skipped"
        if report.when == "teardown":
            emit("test", **self.running.pop(report.nodeid))


def _fault_in(report):
    text = str(report.longrepr)
    explained = "\n".join(re.findall(r"^E {3,}(.*)", text, re.MULTILINE))
    crash = getattr(report.longrepr, "reprcrash", None)
    if report.when == "collect" and explained:
        return fault(explained.splitlines()[-1], text)
    message = crash.message if crash else explained or text
    # The start of a long diff says less than the line above it.
    return fault(re.split(r"\n\s*(?:Full diff:|Use -v )", message)[0], text)
