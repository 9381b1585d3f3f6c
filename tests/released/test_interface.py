"""What each release offered to programs is still there."""

from functools import reduce
from importlib import import_module

import pytest
from django.utils.module_loading import import_string

from tests.released import interface
from tests.released.releases import RELEASES

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=str)


def test_every_route_command_and_flag_is_still_there(release):
    assert set(release.interface["routes"]) <= set(interface.routes())
    for name, flags in release.interface["commands"].items():
        assert set(flags) <= set(interface.commands()[name])


def test_every_setting_still_means_something(release):
    assert set(release.interface.get("variables", [])) <= set(interface.variables())
    assert all(map(import_string, release.interface.get("paths in settings", [])))


def test_modules_without_django_still_need_none(release):
    modules = list(release.interface["modules"])
    assert interface.free_of_django(modules) == modules


def test_functions_and_classes_have_only_gained_arguments_with_defaults(release):
    for module, names in release.interface["modules"].items():
        for name, before in names.items():
            now = interface.arguments(reduce(getattr, name.split("."), import_module(module)))
            assert now[: len(before)] == before, (module, name)
            assert all(added.endswith("=") for added in now[len(before) :]), (module, name)
