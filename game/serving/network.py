import socket
from contextlib import suppress

import ifaddr
from django.core.management import CommandError

OPEN_FILES = 65_536


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=4096, dualstack_ipv6=host == "::"
        )
    except (OSError, OverflowError, TypeError, ValueError) as error:
        cause = str(error).rstrip(".")
        raise CommandError(
            f"Cannot listen on {host} port {port}: {cause}. Choose another with --host or --port."
        ) from error


def allow_many_connections() -> None:
    """Each browser keeps a few open. Windows has no such limit."""
    with suppress(ImportError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for files in (OPEN_FILES, hard, 10_240):  # The last is macOS's ceiling.
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, files), hard))
    return None


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses that another machine could reach."""
    found = [str(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    return [ip for ip in found if not ip.startswith("127.")] or [socket.gethostname()]
