"""Runs collected tests through pytest's own protocol, and tells what they reached."""

import os
import random
import time
from traceback import format_exception_only

import agent_hooks_probe as probe
import pytest
from _pytest.doctest import DoctestItem

from . import effects, imports
from .direct import is_plain, ordinary_tests, run_directly, skip_directly


class Trials:
    """A pytest plugin."""

    def __init__(self, session):
        self.session = session
        self.by_id = {item.nodeid: item for item in session.items}
        self.by_file = {}
        self.ordinary = ordinary_tests(session)
        self.plain = set(filter(is_plain, self.ordinary))
        self.failure = None
        self.lasting = set()
        self.is_recording = False
        self.untouched = None
        # A doctest empties its globals as it ends, and could not run again.
        doctests = [item for item in session.items if isinstance(item, DoctestItem)]
        self.doctest_globals = {item: dict(item.dtest.globs) for item in doctests}
        for item in session.items:
            self.by_file.setdefault(file_of(item), []).append(item)
            # Rendering a traceback takes several times as long as most tests.
            item.repr_failure = item._repr_failure_py = _describe

    def take_picture(self, request):
        """Lets the forks of this process leave out bystanders. Returns whether they can."""
        # Imported late, since most runs do without it.
        from .bystanders import take_picture

        # To import a package would count as touching the process.
        if imports.preload(request["lateImports"]):
            self.untouched = take_picture(request["mostObjects"])
        return self.untouched is not None

    def run(self, request):
        """With `control`, a test that fails runs again without the mutant, which saves a request."""
        ran = self._try(self._select(request), request)
        item = self.failure and self.by_id.get(self.failure["test"])
        # A subprocess would still see the mutant, and written files must be undone first.
        if request.get("control") and item and ran["effects"] == "none":
            control = self._try([item], {**request, "site": -1})
            ran["isControlled"] = not (control["failure"] or control["endless"])
            ran["effects"] = control["effects"]
        return ran

    def _try(self, items, request):
        probe.reset(request, may_record=False)
        effects.take()
        self.failure = None
        wanted = request.get("bystanders")
        bystanders = self.untouched and wanted and self.untouched.bystanders(**wanted)
        for item in self._run_each(items, request.get("direct"), bystanders):
            if bystanders and not self.failure:
                bystanders.note_pass(item)
        return {
            "bystanders": bystanders.found if bystanders else [],
            "failure": self.failure,
            "endless": probe.is_endless,
            "reached": probe.site in probe.counts(),
            "effects": effects.take(),
        }

    def survey(self, request):
        """Runs the tests, then once more those that reached a mutant."""
        items = self._select(request)
        known_packages = set(imports.packages_in_memory())
        self.is_recording = True
        randomness = random.getstate()
        first = dict(self._record(items, request, request["direct"]))
        if self.failure:
            return {"failure": self.failure, "tests": [], "lasting": [], "loaded": {}, "late": []}
        # Other random numbers would take other paths, which looks like state that was left behind.
        random.setstate(randomness)
        self._find_lasting_sites(first, request)
        return {
            "tests": [_summarise(item, record) for item, record in first.items()],
            "lasting": sorted(self.lasting),
            "loaded": imports.loaded_by({file_of(item) for item in items}),
            "late": [name for name in imports.packages_in_memory() if name not in known_packages],
        }

    def _find_lasting_sites(self, first, request):
        """A test that fails the second time, or runs the code less often, has left state behind."""
        waiting = [item for item, record in first.items() if record["counts"]]
        while waiting:
            self.failure = None
            records = self._record(waiting, request, request["direct"])
            for done, (item, again) in enumerate(records, start=1):
                counts = first[item]["counts"]
                if self.failure:
                    self.lasting.update(counts)
                self.lasting.update(it for it in counts if counts[it] != again["counts"].get(it))
            waiting = waiting[done:]

    def _record(self, items, switch, direct, now=time.perf_counter):
        """Tests that freeze time replace the clock wherever a module has a name for it."""
        probe.reset(switch)
        effects.take()
        since = now()
        for item in self._run_each(items, direct):
            outside = take_outside_hits()
            self.lasting.update(outside)
            counts = probe.counts()
            yield (
                item,
                {
                    "counts": {**dict.fromkeys(outside, 1), **counts},
                    "loops": probe.loops + max(counts.values(), default=0),
                    "effects": effects.take(),
                    "ms": (now() - since) * 1000,
                },
            )
            probe.reset(switch)
            since = now()

    def _run_each(self, items, direct, bystanders=None):
        """Yields each item once it has run, up to the first that fails."""
        for item, following in zip(items, [*items[1:], None]):
            probe.begin_test()
            if item in self.doctest_globals:
                item.dtest.globs.update(self.doctest_globals[item])
            if bystanders and item in self.ordinary and bystanders.may_skip(item):
                self._note_error(item, skip_directly(item, following))
            elif direct and item in self.plain:
                self._note_error(item, run_directly(item, following))
            else:
                item.config.hook.pytest_runtest_protocol(item=item, nextitem=following)
            if self.failure:
                self._tear_down()
            yield item
            if self.failure:
                return

    def _tear_down(self):
        self.session.shouldfail = self.session.shouldstop = False
        try:
            self.session._setupstate.teardown_exact(None)
        except BaseException:
            # The failure is known already, and the control run will show any harm done.
            pass

    def _select(self, request):
        if request.get("only") is not None:
            return [self.by_id[test] for test in request["only"] if test in self.by_id]
        wanted = {item for file in request["files"] for item in self.by_file.get(file, [])}
        items = [item for item in self.session.items if item in wanted]
        last = self.by_id.get(request.get("until"))
        return items[: items.index(last) + 1] if last in wanted else items

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self._fail(report.nodeid, str(report.longrepr))

    def _note_error(self, item, error):
        if error is not None:
            self._fail(item.nodeid, "".join(format_exception_only(type(error), error)))

    def _fail(self, test, message):
        self.failure = self.failure or {"test": test, "message": message[:2000]}

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(self, fixturedef):
        """A fixture that tests share carries what it computed into tests that never reach the code."""
        if not self.is_recording or fixturedef.scope == "function":
            yield
            return
        before = probe.counts()
        yield
        self.lasting.update(it for it, count in probe.counts().items() if count != before.get(it))


def file_of(item):
    return str(item.path)


def take_outside_hits(open_file=open, exists=os.path.exists, remove=os.remove):
    if not exists(probe.hits_file):
        return []
    with open_file(probe.hits_file, encoding="ascii") as file:
        hits = [int(line) for line in file]
    remove(probe.hits_file)
    return hits


def _describe(error, *_args, **_options):
    return error.exconly()


def _summarise(item, record):
    counts = record.pop("counts")
    return {**record, "id": item.nodeid, "file": file_of(item), "hits": list(counts)}
