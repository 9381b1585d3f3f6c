from django.urls import include, path

urlpatterns = [path("", include("game.urls"))]

handler400 = "game.shell.errors.bad_request"
handler404 = "game.shell.errors.not_found"
handler500 = "game.shell.errors.server_error"
