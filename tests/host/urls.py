from django.contrib import admin
from django.http import HttpResponse
from django.urls import include, path


def csrf_failure(request, reason=""):
    return HttpResponse("The host's own CSRF page", status=403)


urlpatterns = [
    path("admin/", admin.site.urls),
    path("privacy/", lambda request: HttpResponse("The host's own privacy page"), name="privacy"),
    path("play/", include("game.urls")),
]
