from django.urls import path

from game.shell import languages, views
from game.shell.keys import views as keys

app_name = "shell"
urlpatterns = [
    path("privacy/", views.page, {"template": "shell/privacy.html"}, name="privacy"),
    path("forget/", views.forget, name="forget"),
    path("forget/done/", views.forgotten, name="forgotten"),
    path("key/", keys.use, name="key"),
    path("key/kept/", keys.kept, name="key_kept"),
    path("key/replace/", keys.replace, name="replace_key"),
    path("key/add/", keys.add, name="add_to_key"),
    path("key/stop/", keys.stop_using, name="stop_using_key"),
    path("key/sign-out/", keys.sign_out, name="sign_out"),
    path("language/", languages.choose, name="language"),
    path("healthz", views.health, name="health"),
]
