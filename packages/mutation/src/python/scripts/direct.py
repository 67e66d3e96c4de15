"""Runs a test without pytest's hooks and reports, which take several times as long as a short test.

That is the same as running it with them only if no hook has anything to do for the test.
"""

import os
import unittest

import pytest

HOOKS = ["protocol", "setup", "call", "teardown", "makereport"]
# These fixtures get their data from hooks.
HOOKED_FIXTURES = {
    "caplog",
    "capsys",
    "capsysbinary",
    "capfd",
    "capfdbinary",
    "capteesys",
    "subtests",
}
NO_FAILURE = (pytest.skip.Exception, pytest.xfail.Exception, unittest.SkipTest)


def plain_tests(session):
    config = session.config
    hooks = [getattr(config.hook, f"pytest_runtest_{name}") for name in HOOKS]
    modules = {impl.function.__module__ for hook in hooks for impl in hook.get_hookimpls()}
    filters = [*config.getini("filterwarnings"), *(config.getoption("pythonwarnings") or [])]
    if any(not name.startswith("_pytest.") for name in modules):
        return set()
    if any(rule.strip().startswith("e") for rule in filters):
        return set()
    return {item for item in session.items if _is_plain(item)}


def _is_plain(item):
    if type(item).__module__ not in ("_pytest.python", "_pytest.unittest"):
        return False
    owners = (item.cls, getattr(item.cls, item.originalname, None))
    flags = ("__unittest_skip__", "__unittest_expecting_failure__")
    return (
        all(mark.name == "parametrize" for mark in item.iter_markers())
        and HOOKED_FIXTURES.isdisjoint(item.fixturenames)
        and not any(getattr(owner, flag, False) for owner in owners for flag in flags)
    )


def skip_directly(item, following):
    """Ends what would have ended with the test. Returns the error in that, if any."""
    try:
        item.session._setupstate.teardown_exact(following)
    except BaseException as error:
        return error


def run_directly(item, following):
    """Returns the error that failed the test, if any."""
    state, errors = item.session._setupstate, []
    if not item._request:
        item._initrequest()
    os.environ["PYTEST_CURRENT_TEST"] = f"{item.nodeid} (call)"
    try:
        state.setup(item)
        item.runtest()
    except BaseException as error:
        errors.append(error)
    try:
        state.teardown_exact(following)
    except BaseException as error:
        errors.append(error)
    item._request, item.funcargs = False, None
    # Where pytest keeps what a unittest case raised.
    errors[:0] = [info.value for info in vars(item).pop("_excinfo", None) or []]
    return next((error for error in errors if not isinstance(error, NO_FAILURE)), None)
