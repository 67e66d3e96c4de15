"""Gives a function a second body, without switches, for when none of its mutants is active.

Switches make code about three times as slow, and a run needs only those of one function.
"""

import ast

COUNT_TURN = ast.parse("_mutation_loop()").body[0]
LOOPS = (ast.While, ast.For, ast.AsyncFor)
# What is made in one run and goes on in the next must obey that run's switch.
OUTLASTING = (
    ast.FunctionDef,
    ast.AsyncFunctionDef,
    ast.ClassDef,
    ast.Lambda,
    ast.GeneratorExp,
    ast.Yield,
    ast.YieldFrom,
)
# A name may not be declared once it has been used.
DECLARATIONS = (ast.Global, ast.Nonlocal)


class PlainBodies:
    def __init__(self, tree):
        """`tree`: a parse of the file that nothing else changes."""
        functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
        self.functions = {(node.lineno, node.col_offset): node for node in functions}
        self.sites = {}

    def add_to(self, function, first_site, end_site):
        """`function` has been instrumented, and holds the given sites."""
        plain = self.functions[function.lineno, function.col_offset]
        start = int(ast.get_docstring(plain) is not None)
        nodes = [node for statement in plain.body[start:] for node in ast.walk(statement)]
        if first_site == end_site or not nodes:
            return
        if any(isinstance(node, OUTLASTING + DECLARATIONS) for node in nodes):
            return
        for node in nodes:
            if isinstance(node, LOOPS):
                node.body.insert(0, COUNT_TURN)
        key = f"from {first_site}"
        self.sites[key] = (first_site, end_site)
        is_armed = ast.Name(f"{key!r} in _mutation_armed")
        function.body[start:] = [ast.If(is_armed, function.body[start:], plain.body[start:])]
