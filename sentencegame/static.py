"""How static files are collected and named."""

from functools import cache

from django.contrib.staticfiles.apps import StaticFilesConfig
from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFiles(StaticFilesConfig):
    # django-htmx ships several builds of htmx; compressing the unused ones takes seconds.
    ignore_patterns = [".*", "*~", "ext", "htmax-*", "htmx-4*", "htmx-2.js"]


class Storage(CompressedManifestStaticFilesStorage):
    """Hashed names once the files are collected, and plain names until then."""

    support_js_module_import_aggregation = True

    @cache  # noqa: B019 (there is one storage, and a page asks it for a dozen files)
    def url(self, name: str, force: bool = False) -> str:
        return str(super().url(name, force))

    def stored_name(self, name: str) -> str:
        return super().stored_name(name) if self.hashed_files else name
