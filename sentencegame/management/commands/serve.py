import os
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.core.wsgi import get_wsgi_application
from filelock import FileLock

from game.serving import network, presence, startup, upkeep, workers

LOOPBACK_OF_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class Command(BaseCommand):
    help = "Migrate, prepare the static files and serve the site, with a daily clean-up and backup."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a classroom in")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
        parser.add_argument(
            "--workers",
            type=int,
            default=min(2, os.cpu_count() or 1),
            help="processes; always 1 on Windows",
        )

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if options["workers"] < 1:
            raise CommandError("--workers must be 1 or more.")
        if settings.SECURE_SSL_REDIRECT and not settings.TRUST_PROXY:
            raise CommandError(
                "The site's address is https, which takes a proxy such as Caddy in front of this "
                "server. Set SENTENCEGAME_TRUST_PROXY=1, or every page will redirect to itself."
            )
        with FileLock(settings.DATA_DIR / "serve.lock"):
            presence.announce(settings.DATA_DIR)
            startup.migrate()
            startup.collect_static()
        if not settings.SITE_URL and host not in ("127.0.0.1", "localhost", "::1"):
            # A classroom reaches this machine by whatever name or address it has today.
            settings.ALLOWED_HOSTS = ["*"]
        network.allow_many_connections()
        site, listener = get_wsgi_application(), network.listen(host, port)
        self.announce(host, listener.getsockname()[1])
        workers.run(site, listener, options["workers"], chore=upkeep.keep_up)

    def announce(self, host: str, port: int) -> None:
        local = LOOPBACK_OF_EVERY_ADDRESS.get(host, host)
        name = f"[{local}]" if ":" in local else local
        self.stdout.write(f"Play at http://{name}:{port}/ (Ctrl+C stops the server)")
        if settings.SITE_URL:
            self.stdout.write(f"Share {settings.SITE_URL}/")
        elif host in LOOPBACK_OF_EVERY_ADDRESS:
            for address in network.network_addresses():
                self.stdout.write(f"Share http://{address}:{port}/")
        self.stdout.flush()
