"""What programs may rely on: routes, commands, settings, and the modules that import no Django."""

import inspect
import json
import subprocess
import sys
from enum import EnumType
from importlib import import_module

from django.conf import settings
from django.core.management import get_commands, load_command_class
from django.urls import get_resolver

from sentencegame import environment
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


def modules():
    files = [*ROOT.glob("game/**/*.py"), *ROOT.glob("sentencegame/*.py")]
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return sorted(name.removesuffix(".__init__") for name in names)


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
    """The functions and classes that a module defines or exports, and their members."""
    module, found = import_module(module_name), {}
    for name, value in vars(module).items():
        is_own = getattr(value, "__module__", None) == module_name
        if name.startswith("_") or not (is_own or name in getattr(module, "__all__", ())):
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


def variables():
    return environment.NAMES


def paths_in_settings():
    """What a host project's settings name, and so cannot move."""
    paths = [*settings.MIDDLEWARE, f"{settings.SESSION_ENGINE}.SessionStore"]
    return [path for path in paths if path.startswith("game.")]
