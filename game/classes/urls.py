from django.urls import path, re_path

from game.classes.views import board, joining, managing, opening, playing, wall

app_name = "classes"
urlpatterns = [
    path("classes/", opening.home, name="home"),
    path("classes/open/", opening.open_class, name="open"),
    path("classes/enter/", opening.enter, name="enter"),
    path("classes/<code>/", board.board, name="board"),
    path("classes/<code>/wall/", wall.wall, name="wall"),
    path("classes/<code>/csv/<slug:name>/", board.csv, name="csv"),
    path("classes/<code>/change/", managing.change_class, name="change"),
    path("classes/<code>/people/<int:number>/", managing.person, name="person"),
    path("join/", joining.join, name="join"),
    re_path(r"^join/(?P<code>[^/]+)/?$", joining.join, name="join"),
    path("join/<code>/play/", playing.play, name="play"),
    path("join/<code>/leave/", joining.leave, name="leave"),
]
