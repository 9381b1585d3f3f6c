from django.urls import path

from game.experiments.views import choosing, trying

app_name = "experiments"
urlpatterns = [
    path("", choosing.home, name="home"),
    path("setups/", choosing.own_setups, name="setups"),
    path("list/", choosing.own_list, name="list"),
    path("try/", trying.play, name="try"),
]
