"""Whatever goes wrong in a request or a socket message, as something to tell the client."""

import structlog
from aiohttp import web

from hedgerun.core.refusal import RuleError
from hedgerun.protocol.errors import ApiError, UnavailableError
from hedgerun.protocol.stored import UnreadableError
from hedgerun.runtime.metrics import ProcessMetrics

log = structlog.get_logger()


def refusal_for(fault: Exception, metrics: ProcessMetrics) -> ApiError:
    match fault:
        case ApiError():
            refusal = fault
        case RuleError():
            refusal = ApiError(fault.code, fault.detail, ply=fault.ply)
        case web.HTTPNotFound() | web.HTTPForbidden():
            refusal = ApiError("not_found", "There is nothing at this address.")
        case web.HTTPMethodNotAllowed():
            methods = ", ".join(sorted(fault.allowed_methods))
            refusal = ApiError("method_not_allowed", f"This address takes only {methods}.")
        case web.HTTPClientError():
            refusal = ApiError("bad_request", f"{(fault.text or fault.reason).splitlines()[0]}.")
        case UnreadableError():
            log.error("a stored value cannot be read", cause=str(fault))
            refusal = UnavailableError("This server cannot read what is stored for that.")
        case _:
            log.error("a request failed", exc_info=fault)
            refusal = ApiError("internal", "Something went wrong in the server. It is in the log.")
    metrics.refusals.labels(refusal.code).inc()
    return refusal
