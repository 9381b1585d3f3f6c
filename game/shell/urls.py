from django.urls import path

from game.shell import languages, views

app_name = "shell"
urlpatterns = [
    path("language/", languages.choose, name="language"),
    path("healthz", views.health, name="health"),
]
