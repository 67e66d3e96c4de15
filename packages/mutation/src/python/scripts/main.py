"""Runs the module of this package that the first argument names."""

import importlib
import os
import sys

if sys.argv[1] == "pytest_worker":
    import agent_hooks_probe

    agent_hooks_probe.start(os.path.abspath(agent_hooks_probe.__file__))

importlib.import_module(f"agent_hooks_mutation.{sys.argv[1]}").main()
