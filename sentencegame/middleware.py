from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware


class GZipPages(GZipMiddleware):
    """Leaves the usual fragment alone: it is a few packets either way."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_fragment = "HX-Retarget" in response
        if is_fragment and isinstance(response, HttpResponse) and len(response.content) < 6000:
            return response
        return super().process_response(request, response)
