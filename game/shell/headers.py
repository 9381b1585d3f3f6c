"""The games' pages load nothing from other hosts, and no cache keeps them."""

import secrets

from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_vary_headers

POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "object-src 'none'"
)


def style_nonce(request: HttpRequest) -> str:
    """Return the nonce that lets a <style> element in this reply past the policy."""
    return str(request.META.setdefault("STYLE_NONCE", secrets.token_urlsafe(16)))


def add_page_headers(request: HttpRequest, response: HttpResponseBase) -> None:
    nonce = request.META.get("STYLE_NONCE")
    styles = f"; style-src 'self' 'nonce-{nonce}'" if nonce else ""
    response["Content-Security-Policy"] = POLICY + styles
    response.setdefault("Cache-Control", "no-store")
    patch_vary_headers(response, ["HX-Request"])
