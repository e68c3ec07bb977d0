"""Who may call: anyone with the API key or, where there is none, this machine but not other sites open in it."""

from hmac import compare_digest
from ipaddress import ip_address

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from hybrid_ie.core.messages import say
from hybrid_ie_server.errors import Refusal

KEY_VARIABLE = "HYBRID_IE_API_KEY"

# Only tells OpenAPI of the key: `check_access` runs earlier, before the body is read.
BEARER = Depends(HTTPBearer(auto_error=False, description=f"Needed if the server has {KEY_VARIABLE} set."))


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def check_access(request: Request, key: str | None) -> None:
    if key:
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not compare_digest(given.strip().encode("latin-1"), key.encode()):
            raise Refusal("unauthorized", say("key_needed"))
        return
    host = request.headers.get("host", "localhost")
    # Another name that resolves to this machine is how a site makes itself our origin (DNS rebinding).
    if not (is_loopback(host) or is_loopback(host.rpartition(":")[0])):
        raise Refusal("forbidden", say("other_host", variable=KEY_VARIABLE))
    own = f"{request.scope['scheme']}://{host}"
    site = request.headers.get("sec-fetch-site", "none")
    if request.headers.get("origin", own) != own or site not in ("none", "same-origin"):
        raise Refusal("forbidden", say("other_site"))
