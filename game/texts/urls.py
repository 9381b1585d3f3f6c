from django.urls import include, path

from game.texts.views import home, one_text, today

text = [
    path("", one_text.page, name="text"),
    path("practise/", one_text.practise, name="practise"),
    path("recite/", one_text.recite, name="recite"),
    path("edit/", one_text.edit, name="edit"),
    path("pause/", one_text.pause, {"is_paused": True}, name="pause"),
    path("resume/", one_text.pause, {"is_paused": False}, name="resume"),
    path("download/", one_text.download, name="download"),
    path("delete/", one_text.delete, name="delete"),
]

app_name = "texts"
urlpatterns = [
    path("", home.home, name="home"),
    path("new/", home.learn, name="new"),
    path("today/", today.practise, name="today"),
    path("download/", home.download_all, name="download_all"),
    path("reminder/", home.reminder, name="reminder"),
    path("<int:pk>/", include(text)),
]
