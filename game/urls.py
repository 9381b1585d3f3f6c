from django.urls import include, path

urlpatterns = [
    path("", include("game.sentence.urls")),  # First, for they are tried in order.
    path("change-detection/", include("game.detection.urls")),
    path("experiments/", include("game.experiments.urls")),
    path("texts/", include("game.texts.urls")),
    path("", include("game.lists.urls")),
    path("", include("game.classes.urls")),
    path("key/", include("game.people.urls")),
    path("", include("game.privacy.urls")),
    path("", include("game.shell.urls")),
]
