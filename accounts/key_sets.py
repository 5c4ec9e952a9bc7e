"""Finding the keys of OpenID Connect providers, and caching them in each process."""

import logging
import re
import threading
import time
from typing import Any
from urllib.parse import urljoin

import httpx
import orjson
from django.conf import settings

from core import outbound
from core.http.problems import Unavailable
from core.safe_urls import is_safe_url

logger = logging.getLogger(__name__)

TENANT = "{tenantid}"
"""Stands for any tenant in the issuer of Microsoft Entra."""
REDIRECTS, MAX_REDIRECTS = (301, 302, 303, 307, 308), 3
FETCH_SECONDS, MAX_BYTES = 2.0, 256 * 1024
SHORT_WAIT_SECONDS = 0.5
"""After this long, a request goes on waiting for a fetch only if that leaves `SPARE_THREADS` for other work."""
SPARE_THREADS = 2
REST_SECONDS = 10.0
"""Between two fetches that unknown key ids or a failure would cause."""
FRESH_SECONDS, USABLE_SECONDS = 3600.0, 24 * 3600.0

_long_waits = threading.Semaphore(max(1, settings.WEB_THREADS - SPARE_THREADS))


def names_of(issuer: str) -> set[str]:
    """What a configured issuer may call itself. Auth0 ends in a slash, and Entra's shared endpoints name `TENANT`."""
    bare = issuer.rstrip("/")
    return {bare, f"{bare}/", re.sub(r"/(common|organizations)(?=/v2\.0$)", f"/{TENANT}", bare)}


class KeySet:
    """One issuer's keys. A thread of their own fetches them, and old ones serve while it does."""

    def __init__(self, issuer: str, jwks_uri: str | None = None) -> None:
        self.issuer, self.jwks_uri = issuer, jwks_uri
        self.keys: list[dict[str, Any]] = []
        self.fresh_until = self.usable_until = self.rest_until = self.began = 0.0
        self.failed = False
        self.fetch: threading.Thread | None = None
        self.lock = threading.Lock()

    def find(self, key_id: str | None) -> list[dict[str, Any]]:
        """The keys with this id, or all if a token names none."""
        with self.lock:
            now, known = time.monotonic(), self._matching(key_id)
            is_due = now >= self.fresh_until or not known
            if is_due and now >= self.rest_until and not (self.fetch and self.fetch.is_alive()):
                if now < self.fresh_until:  # The id is unknown: the provider may have rotated its keys.
                    self.rest_until = now + REST_SECONDS
                self.fetch, self.began = threading.Thread(target=self._refresh, name="keys", daemon=True), now
                self.fetch.start()
            fetch, began = self.fetch, self.began
        if known or fetch is None:
            return known
        fetch.join(max(0.0, began + SHORT_WAIT_SECONDS - time.monotonic()))
        if fetch.is_alive() and _long_waits.acquire(blocking=False):
            fetch.join(max(0.0, began + FETCH_SECONDS - time.monotonic()))
            _long_waits.release()
        if not (known := self._matching(key_id)) and (fetch.is_alive() or self.failed):
            raise Unavailable("The provider's keys cannot be fetched just now.", retry_after=5)
        return known

    def _matching(self, key_id: str | None) -> list[dict[str, Any]]:
        keys = self.keys if time.monotonic() < self.usable_until else []
        return [key for key in keys if key_id in (None, key.get("kid"))]

    def _refresh(self) -> None:
        try:
            document, max_age = _get(self.jwks_uri or self._discover())
            keys = [dict(key) for key in document["keys"]]
        except (outbound.Unreachable, httpx.InvalidURL, LookupError, TypeError, ValueError) as error:
            logger.warning("The keys of %s were not fetched: %r", self.issuer, error)
            with self.lock:
                self.failed, self.rest_until = True, time.monotonic() + REST_SECONDS / 2
            return
        with self.lock:
            now = time.monotonic()
            self.keys, self.failed = keys, False
            self.fresh_until, self.usable_until = now + max(REST_SECONDS, max_age), now + USABLE_SECONDS

    def _discover(self) -> str:
        """The address of the keys."""
        discovery, _ = _get(f"{self.issuer.replace(TENANT, 'common').rstrip('/')}/.well-known/openid-configuration")
        if discovery["issuer"] not in names_of(self.issuer):
            raise ValueError(f"its discovery document names another issuer, {discovery['issuer']!r:.300}")
        return _followed(self.issuer, discovery["jwks_uri"])


_key_sets: dict[tuple[str, str | None], KeySet] = {}


def key_set(issuer: str, jwks_uri: str | None = None) -> KeySet:
    return _key_sets.setdefault((issuer, jwks_uri), KeySet(issuer, jwks_uri))


def _get(url: str) -> tuple[Any, float]:
    """A JSON document, and for how many seconds it stays fresh."""
    for _ in range(1 + MAX_REDIRECTS):
        reply = outbound.request("GET", url, seconds=FETCH_SECONDS, max_bytes=MAX_BYTES)
        if reply.status not in REDIRECTS:
            break
        url = _followed(url, reply.headers["Location"])
    if reply.status != 200:
        raise ValueError(f"{url} answered {reply.status}")
    max_age = re.search(r"max-age=(\d{1,9})", reply.headers.get("Cache-Control", ""))
    return orjson.loads(reply.body), min(FRESH_SECONDS, int(max_age[1])) if max_age else FRESH_SECONDS


def _followed(source: str, link: str) -> str:
    """Where a provider's link leads. Only a provider on loopback may lead to plain HTTP there."""
    target = urljoin(source, link)
    if not is_safe_url(target) or (source.startswith("https:") and not target.startswith("https:")):
        raise ValueError(f"{source} leads to an address without HTTPS")
    return target
