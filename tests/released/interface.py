"""What programs may rely on: routes, commands with their flags, and the Django-free modules."""

import inspect
import json
import subprocess
import sys
from enum import EnumType
from importlib import import_module

from django.core.management import get_commands, load_command_class
from django.urls import get_resolver

from tests.support.server import ROOT

IMPORTABLE = """
import importlib, json, sys
sys.modules["django"] = None
def imports(name):
    try:
        return bool(importlib.import_module(name))
    except ImportError:
        return False
print(json.dumps([name for name in sys.argv[1:] if imports(name)]))
"""


def free_of_django(modules):
    command = [sys.executable, "-c", IMPORTABLE, *modules]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def arguments(value):
    """Each name, with "=" if it may be left out and "*" if it must be named."""
    try:
        parameters = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return []
    if isinstance(value, EnumType):  # Python's own, which differ by version.
        return []
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in parameters
    ]


def public_names(module_name):
    """The module's own functions and classes, and their members."""
    found = {}
    for name, value in vars(import_module(module_name)).items():
        if name.startswith("_") or getattr(value, "__module__", None) != module_name:
            continue
        found[name] = arguments(value)
        if inspect.isclass(value):
            members = (member for member in vars(value) if not member.startswith("_"))
            found |= {f"{name}.{member}": arguments(getattr(value, member)) for member in members}
    return found


def routes(resolver=None, prefix="/"):
    for each in (resolver or get_resolver()).url_patterns:
        address = prefix + str(each.pattern)
        yield from routes(each, address) if hasattr(each, "url_patterns") else [address]


def commands():
    return {
        name: sorted(load_command_class(app, name).create_parser("", name)._option_string_actions)
        for name, app in get_commands().items()
        if app == "game"
    }
