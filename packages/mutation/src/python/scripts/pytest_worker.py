"""Serves pytest runs from three levels of process, each a fork of the one above.

The first has imported pytest and none of the project. The second has collected the tests, with or
without a mutant. The third runs tests, and is thrown away whenever its state may matter.
"""

import gc
import importlib.util
import os
import sys
from importlib.machinery import SourceFileLoader

import agent_hooks_probe as probe
import pytest

from . import effects, imports
from .channel import Channel
from .trials import Trials, file_of, take_outside_hits

PLUGIN_OPTIONS = {"xdist": ["-n0"], "pytest_cov": ["--no-cov"]}


class Session:
    """A pytest plugin that takes over once the tests have been collected."""

    def __init__(self, channel, request):
        self.channel = channel
        self.ignored = set(request["ignore"])
        self.failure = None

    def pytest_ignore_collect(self, collection_path):
        return str(collection_path) in self.ignored or None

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
        self.answer(list(dict.fromkeys(map(file_of, session.items))))
        # The collector would otherwise touch, and so copy, every page in each fork.
        gc.freeze()
        _serve_trials(self.channel, trials)

    def answer(self, files):
        hits = [*probe.counts, *take_outside_hits()]
        endless = probe.loops > probe.loop_limit
        self.channel.send({"files": files, "hits": hits, "failure": self.failure, "endless": endless})


def _serve_trials(channel, trials):
    while True:
        request = channel.receive()
        if request["op"] == "fork":
            channel.fork(lambda own: _serve_trials(own, trials))
        elif request["op"] == "survey":
            channel.send(trials.survey(request))
        else:
            channel.send(trials.run(request))


def _serve_session(channel):
    request = channel.receive()
    probe.reset(request)
    if request["site"] < 0:
        imports.watch()
    session = Session(channel, request)
    options = ["--assert=plain", "--capture=no", "--tb=line", "-p", "no:randomly", *_plugin_options()]
    code = pytest.main([*sys.argv[2:], *options], plugins=[session])
    sys.stdout.flush()
    session.failure = {"message": f"pytest ended with exit code {int(code)}.", "isStray": True}
    session.answer([])


def _plugin_options():
    installed = [name for name in PLUGIN_OPTIONS if importlib.util.find_spec(name)]
    return [option for name in installed for option in PLUGIN_OPTIONS[name]]


def _silence_reporter(plugins):
    """Other plugins still look the reporter up, so it stays and only stops following tests."""
    for name in ("pytest_runtest_logstart", "pytest_runtest_logreport", "pytest_runtest_logfinish"):
        reporter, hook = plugins.get_plugin("terminalreporter"), getattr(plugins.hook, name)
        if any(it.plugin is reporter for it in hook.get_hookimpls()):
            hook._remove_plugin(reporter)


def _cache_bytecode_in_sandbox_only():
    set_data = SourceFileLoader.set_data

    def set_data_in_sandbox(self, path, *args, **options):
        if os.path.realpath(path).startswith(effects.SANDBOX):
            set_data(self, path, *args, **options)

    SourceFileLoader.set_data = set_data_in_sandbox
    sys.dont_write_bytecode = False


def main():
    sys.path[0] = os.getcwd()
    probe.is_watched = True
    _cache_bytecode_in_sandbox_only()
    effects.watch()
    for plugin in importlib.import_module("_pytest.config").default_plugins:
        importlib.import_module(f"_pytest.{plugin}")
    gc.freeze()
    channel = Channel()
    while channel.receive():
        channel.fork(_serve_session)
