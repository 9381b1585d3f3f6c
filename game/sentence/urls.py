from django.urls import path

from game.sentence import views
from game.shell.views import page

app_name = "sentence"
urlpatterns = [
    path("", views.play, name="play"),
    path("daily/", views.daily, name="daily"),
    path("routes/play/", views.play_link, name="list"),
    path("how-to-play/", page, {"template": "sentence/how_to_play.html"}, name="how_to_play"),
    path("method/", page, {"template": "sentence/method.html"}, name="method"),
    path("sources/", views.sources, name="sources"),
]
