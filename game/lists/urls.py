from django.urls import path

from game.lists import views

app_name = "lists"
urlpatterns = [
    path("routes/new/", views.new_list, name="new"),
    path("routes/library/", views.library_page, name="library"),
]
