"""Whatever goes wrong in a request or a socket message, as something to tell the client."""

import structlog
from aiohttp import hdrs, web

from hedgerun.protocol.errors import ApiError, RuleError, UnavailableError
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.process.metrics import ProcessMetrics

log = structlog.get_logger()


def refusal_for(fault: Exception, metrics: ProcessMetrics) -> ApiError:
    match fault:
        case ApiError():
            refusal = fault
        case RuleError():
            refusal = ApiError(
                fault.code, fault.detail, ply=fault.ply, cause=fault.cause, values=fault.values
            )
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


def problem_response(refusal: ApiError) -> web.Response:
    problem = refusal.problem()
    response = web.Response(
        status=problem.status,
        body=problem.model_dump_json(exclude_none=True).encode(),
        content_type="application/problem+json",
    )
    if refusal.retry_after:
        response.headers[hdrs.RETRY_AFTER] = str(refusal.retry_after)
    if refusal.code == "unauthorized":
        response.headers[hdrs.WWW_AUTHENTICATE] = "Bearer"
    return response
