from django.urls import path

from game.people import views

app_name = "people"
urlpatterns = [
    path("", views.use, name="key"),
    path("show/", views.show, name="show_key"),
    path("kept/", views.kept, name="key_kept"),
    path("replace/", views.replace, name="replace_key"),
    path("add/", views.add, name="add_to_key"),
    path("stop/", views.stop_using, name="stop_using_key"),
    path("sign-out/", views.sign_out, name="sign_out"),
]
