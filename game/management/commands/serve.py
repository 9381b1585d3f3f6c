import hashlib
import logging
import socket
import threading
import time
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

import ifaddr
from django.apps import apps
from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import BaseCommand, CommandError, call_command
from django.core.wsgi import get_wsgi_application
from django.db import Error, OperationalError, connection
from filelock import FileLock
from waitress.server import create_server

from game.shell import kept
from game.shell.limits import MAX_UPLOAD_BYTES

EVERY_ADDRESS = ("0.0.0.0", "::")
MIGRATION_LOCK = 0x53454E54


class Command(BaseCommand):
    help = "Migrate, prepare the static files and serve the site, with debug off."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a classroom in")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        with FileLock(settings.DATA_DIR / "serve.lock"):
            migrate()
            collect_static()
        if not settings.SITE_URL and host not in ("127.0.0.1", "localhost", "::1"):
            # A classroom reaches this machine by whatever name or address it has today.
            settings.ALLOWED_HOSTS = ["*"]
        if settings.SECURE_SSL_REDIRECT and not settings.TRUST_PROXY:
            self.stderr.write(
                "The site's address is https, which takes a proxy in front of this server. "
                "Set SENTENCEGAME_TRUST_PROXY=1, or every page will redirect to itself."
            )
        listener = listen(host, port)
        server = create_server(
            get_wsgi_application(),
            sockets=[listener],
            connection_limit=connection_limit(),
            asyncore_use_poll=True,
            # Every open connection slows every request, and browsers leave several idle.
            channel_timeout=30,
            cleanup_interval=5,
            # Above the site's own limit, so that the site is the one to explain a refusal.
            max_request_body_size=2 * MAX_UPLOAD_BYTES,
            clear_untrusted_proxy_headers=not settings.TRUST_PROXY,
            ident="sentencegame",
        )
        threading.Thread(target=clean_up_daily, daemon=True).start()
        self.announce(host, listener.getsockname()[1])
        with suppress(KeyboardInterrupt):
            server.run()

    def announce(self, host: str, port: int) -> None:
        local = "127.0.0.1" if host == "0.0.0.0" else "::1" if host == "::" else host
        name = f"[{local}]" if ":" in local else local
        self.stdout.write(f"Play at http://{name}:{port}/ (Ctrl+C stops the server)")
        if settings.SITE_URL:
            self.stdout.write(f"Share {settings.SITE_URL}/")
        elif host in EVERY_ADDRESS:
            for address in network_addresses():
                self.stdout.write(f"Share http://{address}:{port}/")
        self.stdout.flush()


def migrate() -> None:
    try:
        if connection.vendor == "postgresql":
            # Servers on other machines may be starting too. Closing releases the lock.
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", interactive=False, verbosity=0)
    except OperationalError as error:
        raise CommandError(f"Cannot use the database: {error}") from error
    finally:
        connection.close()


def clean_up_daily() -> None:
    """And at once, for a classroom's server may never run for a whole day."""
    while True:
        try:
            kept.clean_up()
        except Error as error:
            logging.getLogger(__name__).error("The daily clean-up failed: %s", error)
        finally:
            connection.close()
        time.sleep(24 * 3600)


def collect_static() -> None:
    """Collect only when a file has changed, for another server may be reading the folder."""
    ignored = apps.get_app_config("staticfiles").ignore_patterns  # type: ignore[attr-defined]
    sources = sorted(
        storage.path(name)
        for finder in finders.get_finders()
        for name, storage in finder.list(ignored)
    )
    digest = hashlib.sha256(b"".join(Path(source).read_bytes() for source in sources)).hexdigest()
    stamp = settings.DATA_DIR / "static" / ".sources"
    if not stamp.exists() or stamp.read_text() != digest:
        call_command("collectstatic", interactive=False, clear=stamp.exists(), verbosity=0)
        stamp.write_text(digest)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host} port {port}: {error}. Choose another with --host or --port."
        ) from error


def connection_limit() -> int:
    """As many connections as the system allows: each browser keeps a few open."""
    try:
        import resource
    except ImportError:
        return 500  # Windows: select() takes 512 sockets.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = max(soft, 8192 if hard == resource.RLIM_INFINITY else min(hard, 8192))
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return min(files, 8192) // 2


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses that another machine could reach."""
    found = [str(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    return [ip for ip in found if not ip.startswith("127.")] or [socket.gethostname()]
