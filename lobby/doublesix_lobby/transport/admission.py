"""Who may open a socket: which pages, and how many from one address."""

from collections import Counter
from collections.abc import Sequence
from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from aiohttp import hdrs, web

from doublesix.phrases import Phrase

from .. import english
from ..limits import Limits

DEFAULT_PORTS = {"http": 80, "https": 443}


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def origin_of(address: str) -> str:
    """A site's address as browsers write it in `Origin`.

    >>> origin_of("https://Dominoes.example:443/play/")
    'https://dominoes.example'
    """
    parts = urlsplit(address)
    if parts.scheme not in DEFAULT_PORTS or not parts.hostname:
        raise ValueError(f"{address!r} is not an address such as https://dominoes.example")
    host = parts.hostname.encode("idna").decode()
    host = f"[{host}]" if ":" in host else host
    port = "" if parts.port in (None, DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"


def address_of(request: web.Request) -> str | None:
    """The address that a connection is counted against; None for the lobby's own machine."""
    address = request.remote or ""
    if is_loopback(address):
        # A proxy on this machine adds the address it saw. Earlier entries are the client's claims.
        forwarded = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, [address]))
        address = forwarded.rpartition(",")[2].strip()
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address) and not parsed.is_loopback:
        # One household has a whole /64.
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return None if parsed.is_loopback else address


class Admission:
    def __init__(self, limits: Limits, host: str, origins: Sequence[str]) -> None:
        self._limits, self._origins, self._private = limits, origins, is_loopback(host)
        self._open = 0
        self._by_address: Counter[str | None] = Counter()

    def knows_origin(self, request: web.Request) -> bool:
        origin = request.headers.get(hdrs.ORIGIN)
        if self._origins:
            return origin in self._origins
        if origin != f"http://{request.host}":
            return False
        # Any site can point a name of its own at 127.0.0.1.
        return not self._private or is_loopback(request.url.host or "")

    def enter(self, address: str | None) -> Phrase | None:
        """Counts a connection in, and says what is wrong if it is one too many."""
        self._open += 1
        self._by_address[address] += 1
        limits = self._limits
        if self._open > limits.connections:
            return english.LOBBY_FULL(limit=limits.connections)
        if address is not None and self._by_address[address] > limits.connections_an_address:
            return english.ADDRESS_FULL(limit=limits.connections_an_address)
        return None

    def leave(self, address: str | None) -> None:
        self._open -= 1
        self._by_address[address] -= 1
        if not self._by_address[address]:
            del self._by_address[address]
