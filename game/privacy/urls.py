from django.urls import path

from game.privacy import views

app_name = "privacy"
urlpatterns = [
    path("privacy/", views.privacy, name="privacy"),
    path("schools/", views.schools, name="schools"),
    path("forget/", views.forget, name="forget"),
    path("forget/done/", views.forgotten, name="forgotten"),
]
