"""Compose and the project's image, without a Docker engine or a registry. It needs root.

Podman stands in for the engine, with a store and a network of its own.
"""

import ctypes
import json
import os
import shutil
import ssl
import subprocess
import threading
from contextlib import ExitStack, contextmanager

from tests.support.server import ROOT, wait_until

ADDRESS = "192.0.2.1"  # The server's, on that network. It is one of those kept for examples.
NEW_NETWORK = 0x40000000  # CLONE_NEWNET.
PODMAN = """
[containers]
default_ulimits = ["nofile=1024:1024", "nproc=1024:1024"]
[engine]
runtime = "runc"
cgroup_manager = "cgroupfs"
events_logger = "file"
exit_command_delay = 5
tmp_dir = "{folder}/tmp"
[network]
network_config_dir = "{folder}/networks"
"""
# With --rm, Podman reports every command as a success.
DOCKER = """#!/bin/bash
for each in "${{@:2}}"; do [ "$each" = --rm ] || kept+=("$each"); done
exec {folder}/base/usr/libexec/docker/cli-plugins/docker-compose "${{kept[@]}}"
"""
# Podman's bridge borrows a container's hardware address, and takes another when that one stops.
# The rest would then send to the old one for half a minute. One that is set by hand stays.
PIN_BRIDGE = """
ip -brief link show type bridge | while read -r name _ address _; do
  ip link set "$name" address "$address"
done
"""
# Podman would otherwise leave its folder mounted, and pytest could not delete it.
STORE = """
[storage]
driver = "overlay"
graphroot = "{folder}/store"
runroot = "{folder}/run"
[storage.options.overlay]
skip_mount_home = "true"
"""
CERTIFICATE = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=pebble"
CERTIFICATE += f" -addext subjectAltName=IP:{ADDRESS} -keyout pebble.key -out pebble.pem"


class Machine:
    def __init__(self, folder):
        self.folder, socket = folder, f"unix://{folder}/podman.sock"
        (folder / "containers.conf").write_text(PODMAN.format(folder=folder))
        (folder / "storage.conf").write_text(STORE.format(folder=folder))
        (folder / "bin").mkdir()
        (docker := folder / "bin" / "docker").write_text(DOCKER.format(folder=folder))
        docker.chmod(0o755)
        self.env = {
            "PATH": f"{folder}/bin:{os.environ['PATH']}:/usr/sbin:/sbin",
            "HOME": str(folder),
            "CONTAINERS_CONF": f"{folder}/containers.conf",
            "CONTAINERS_STORAGE_CONF": f"{folder}/storage.conf",
            "DOCKER_HOST": socket,
            "PEBBLE_VA_NOSLEEP": "1",
            "PEBBLE_WFE_NONCEREJECT": "0",
        }

    def attempt(self, script, where=None, seconds=120):
        options = {"env": self.env, "cwd": where or self.folder, "stdin": subprocess.DEVNULL}
        command = ["timeout", str(seconds), "bash", "-eo", "pipefail", "-c", script]
        return subprocess.run(command, capture_output=True, text=True, **options)

    def run(self, script, where=None, seconds=120):
        done = self.attempt(script, where, seconds)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def build(self):
        packages = "python3-venv,ca-certificates,caddy,docker-compose"
        self.run(f"debootstrap --variant=minbase --include={packages} trixie base", seconds=600)
        # So that pip trusts whatever this machine does.
        shutil.copy("/etc/ssl/certs/ca-certificates.crt", self.folder / "base/etc/ssl/certs")
        caddy = json.dumps(["caddy", "run", "--config", "/etc/caddy/Caddyfile"])
        self.run(
            f"""
            tar -C base -cf base.tar --exclude '*.deb' .
            podman import base.tar localhost/base
            podman import -c 'CMD {caddy}' -c 'ENV XDG_DATA_HOME=/data' base.tar localhost/caddy
            buildah bud --isolation chroot --format docker --tag localhost/app \
              --build-arg BASE=localhost/base {ROOT}
        """,
            seconds=600,
        )

    @contextmanager
    def switched_on(self):
        """From here on, this thread and what it starts can reach nothing but each other."""
        assert ctypes.CDLL(None).unshare(NEW_NETWORK) == 0
        self.run(f"ip link set lo up; ip address add {ADDRESS} dev lo; {CERTIFICATE}")
        pebble = {"certificate": "pebble.pem", "privateKey": "pebble.key", "httpPort": 80}
        pebble |= {"tlsPort": 443, "listenAddress": ":14000", "managementListenAddress": ":15000"}
        (self.folder / "pebble.json").write_text(json.dumps({"pebble": pebble}))
        with ExitStack() as stack:
            for command in (
                f"podman system service --time 0 {self.env['DOCKER_HOST']}",
                f"pebble-challtestsrv -defaultIPv4 {ADDRESS} -defaultIPv6=",
                "pebble -config pebble.json -dnsserver 127.0.0.1:8053",
            ):
                process = subprocess.Popen(command.split(), env=self.env, cwd=self.folder)
                stack.enter_context(process)
                stack.callback(process.terminate)
            stack.callback(self.run, "podman rm --all --force --time 0")
            stack.enter_context(self._checking_health())
            wait_until((self.folder / "podman.sock").exists)
            yield

    def trust(self):
        """A context that trusts only the certificates that pebble issues."""
        root = self.run(
            f"curl -fs --retry 9 --retry-connrefused --cacert pebble.pem https://{ADDRESS}:15000/roots/0"
        )
        return ssl.create_default_context(cadata=root)

    @contextmanager
    def _checking_health(self):
        """Podman leaves that to systemd."""

        def check():
            while not done.wait(1):
                self.attempt("podman healthcheck run sentencegame-app-1")

        done, thread = threading.Event(), threading.Thread(target=check)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()
