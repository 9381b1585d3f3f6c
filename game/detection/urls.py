from django.urls import path

from game.detection import history_views, views
from game.detection.lab import views as lab_views
from game.shell.views import page

app_name = "detection"
urlpatterns = [
    path("", views.play, name="play"),
    path("daily/", views.daily, name="daily"),
    path("replay/", views.replay, name="replay"),
    path("history/", history_views.recent, name="history"),
    path("history/csv/", history_views.csv, name="csv"),
    path("runs/<uuid:uid>/", history_views.results, name="run"),
    path("runs/<uuid:uid>/review/", history_views.review, name="review"),
    path("runs/<uuid:uid>/csv/", history_views.csv, name="csv"),
    path("lab/", lab_views.lab, name="lab"),
    path("lab/run/", lab_views.run, name="lab_run"),
    path("lab/backup/", lab_views.download, name="backup"),
    path("method/", page, {"template": "detection/method.html"}, name="method"),
]
