"""Serves pytest runs. A process goes through the stages below, and can be forked at each.

1. pytest is imported, and none of the project.
2. `prepare`: pytest has read its settings and imported its plugins.
   `preload` may then import the packages that the tests will need.
3. `configure`: it has imported the first conftest.py files.
   `approach` may then go as far as the import of one test file.
4. `collect`: the test files are imported, or that one.
   `picture` may then note the state of the process: see bystanders.py.
5. `run` and `survey`, any number of times.

A mutant must be active from the stage at which its code first runs, and needs no earlier fork.
"""

import gc
import importlib.util
import os
import sys
import threading

import agent_hooks_probe as probe
import pytest

from . import bytecode, effects, imports
from .channel import Channel
from .stalls import StallWatch
from .trials import Trials, take_outside_hits

PLUGIN_OPTIONS = {
    "xdist": ["-n0"],
    "pytest_cov": ["--no-cov"],
    "pytest_benchmark": ["--benchmark-disable"],
}
# Plugins that pass a linter off as tests. Instrumented code would fail them, and mutants are not linted.
LINTERS = ("black", "flake8", "isort", "mypy", "pycodestyle", "pydocstyle", "pylint", "ruff")


class Stages:
    """A pytest plugin that waits for orders before the tests are collected, and after."""

    def __init__(self, channel):
        self.channel = channel
        self.failure = None
        self.approached = self.names = None
        self.imported_by_pytest = sorted(imports.project_in_memory())

    @pytest.hookimpl(tryfirst=True)
    def pytest_load_initial_conftests(self):
        self.answer()
        request = self.channel.receive()
        if request["op"] == "preload":
            imports.stop_watching()
            self.channel.send(imports.preload(request["packages"]))
            request = self.channel.receive()
        _begin_stage(request)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session):
        self.answer()
        request = self.channel.receive()
        if "file" in request:
            session.config.args = [request["file"]]
        if request["op"] == "approach":
            self.approached = request["file"]
        self.begin_collecting(request)

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector):
        if isinstance(collector, pytest.File) and str(collector.path) == self.approached:
            self.approached = None
            self.answer(is_waiting=True)
            self.begin_collecting(self.channel.receive())

    def begin_collecting(self, request):
        self.names = request.get("names")
        _begin_stage(request)

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, name):
        return [] if self.names and name not in self.names else None

    def pytest_collection_modifyitems(self, items):
        plugins = tuple(f"pytest_{name}" for name in LINTERS)
        items[:] = [it for it in items if type(it).__module__.partition(".")[0] not in plugins]

    def pytest_collectreport(self, report):
        if report.failed and not self.failure:
            lines = str(report.longrepr).splitlines()
            cause = [line[1:].strip() for line in lines if line.startswith("E ")] or lines[-10:]
            self.failure = {"message": "\n".join([f"{report.nodeid} does not load:", *cause])}

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session):
        trials = Trials(session)
        session.config.pluginmanager.register(trials)
        _silence_reporter(session.config.pluginmanager)
        self.answer(list(trials.by_file))
        while True:
            request = self.channel.receive()
            gc.enable()
            if request["op"] == "packages":
                self.channel.send(imports.packages_in_memory())
            elif request["op"] == "picture":
                imports.stop_watching()
                self.channel.send(trials.take_picture(request))
            elif request["op"] == "survey":
                self.channel.send(trials.survey(request))
            else:
                imports.stop_watching()
                self.channel.send(trials.run(request))

    def answer(self, files=(), is_waiting=False):
        self.channel.send(
            {
                "files": files,
                "hits": [*probe.counts(), *take_outside_hits()],
                "failure": self.failure,
                "endless": probe.is_endless,
                "threads": threading.active_count(),
                "effects": effects.so_far(),
                "isWaiting": is_waiting,
                "hasRunProject": imports.has_run_project(),
                "importedByPytest": self.imported_by_pytest,
            }
        )


def _begin_stage(request):
    probe.reset(request)
    if request["site"] >= 0:
        imports.stop_watching()


def _plugin_options():
    installed = [name for name in PLUGIN_OPTIONS if importlib.util.find_spec(name)]
    return [option for name in installed for option in PLUGIN_OPTIONS[name]]


def _silence_reporter(plugins):
    """Other plugins still look the reporter up, so it stays and only stops following tests."""
    for name in ("pytest_runtest_logstart", "pytest_runtest_logreport", "pytest_runtest_logfinish"):
        reporter, hook = plugins.get_plugin("terminalreporter"), getattr(plugins.hook, name)
        if any(it.plugin is reporter for it in hook.get_hookimpls()):
            hook._remove_plugin(reporter)


def main():
    sys.path[0] = os.getcwd()
    probe.is_watched = True
    probe.watch_for_stall = StallWatch
    bytecode.share()
    effects.watch(imports.note_execution)
    for plugin in importlib.import_module("_pytest.config").default_plugins:
        importlib.import_module(f"_pytest.{plugin}")

    stages = Stages(Channel())
    probe.reset(stages.channel.receive())
    imports.watch()
    options = [
        "--assert=plain",
        "--capture=no",
        "--tb=line",
        "--no-header",
        "-p",
        "no:randomly",
        *_plugin_options(),
    ]
    flags = {f"--{name}" for name in LINTERS}
    arguments = [argument for argument in sys.argv[2:] if argument not in flags]
    code = pytest.main([*arguments, *options], plugins=[stages])
    sys.stdout.flush()
    stages.failure = {"message": f"pytest ended with exit code {int(code)}.", "isStray": True}
    stages.answer()
    os._exit(1)
