from django.urls import path

from game.shell import languages, views

app_name = "shell"
urlpatterns = [
    path("privacy/", views.page, {"template": "shell/privacy.html"}, name="privacy"),
    path("forget/", views.forget, name="forget"),
    path("forget/done/", views.forgotten, name="forgotten"),
    path("language/", languages.choose, name="language"),
    path("healthz", views.health, name="health"),
]
