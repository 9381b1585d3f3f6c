from django.urls import include, path

urlpatterns = [
    path("", include("game.sentence.urls")),
    path("change-detection/", include("game.detection.urls")),
    path("", include("game.shell.urls")),
]

handler400 = "game.shell.errors.bad_request"
handler404 = "game.shell.errors.not_found"
handler500 = "game.shell.errors.server_error"
