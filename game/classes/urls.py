"""Where a task's address has no number, as in `classes/CODE/wall/`, it means the first task."""

from django.urls import URLPattern, URLResolver, include, path, re_path

from game.classes.views import (
    board,
    home,
    joining,
    markbook,
    opening,
    person,
    playing,
    pupils,
    released,
    setting,
    settings,
    tasks,
    teach_again,
    wall,
)

one_task = [
    path("", board.board, name="board"),
    path("wall/", wall.wall, name="wall"),
    path("csv/<slug:name>/", board.csv, name="csv"),
    path("row/", tasks.task_row, name="task_row"),
    path("edit/", tasks.edit_task, name="edit_task"),
    path("delete/", tasks.delete_task, name="delete_task"),
    path("copy/", setting.copy_task, name="copy_task"),
    path("edit-a-copy/", tasks.edit_a_copy, name="edit_a_copy"),
    path("again/", opening.run_again, name="run_again"),
    path("people/<int:pk>/", person.person, name="person"),
    path("people/<int:pk>/restart/", person.restart, name="restart"),
    path("people/<int:pk>/include/", person.include, {"is_included": True}, name="include"),
    path("people/<int:pk>/leave-out/", person.include, {"is_included": False}, name="leave_out"),
]
one_pupil = [
    path("", person.person, name="person"),
    path("row/", pupils.pupil_row, name="pupil_row"),
    path("edit/", pupils.edit_pupil, name="edit_pupil"),
    path("slip/", pupils.slips, name="slips"),
    path("replace-code/", person.replace_code, name="replace_code"),
    path("free-name/", person.free_name, name="free_name"),
    path("merge/", person.merge, name="merge"),
    path("remove/", person.remove, name="remove"),
]
one_class: list[URLPattern | URLResolver] = [
    path("markbook/", markbook.class_page, name="markbook"),
    path("markbook/csv/", markbook.csv, name="markbook_csv"),
    path("code/", wall.class_wall, name="class_wall"),
    path("tasks/", tasks.task_list, name="tasks"),
    path("tasks/new/", setting.new_task, name="new_task"),
    path("tasks/<int:number>/", include(one_task)),
    path("pupils/", pupils.pupil_list, name="pupils"),
    path("pupils/<int:pk>/", include(one_pupil)),
    path("slips/", pupils.slips, name="slips"),
    path("teach-again/", teach_again.teach_again, name="teach_again"),
    path("settings/", settings.settings, name="settings"),
    path("hide-names/", settings.hide_names, {"hides": True}, name="hide_names"),
    path("show-names/", settings.hide_names, {"hides": False}, name="show_names"),
    path("replace-link/", settings.replace_link, name="replace_link"),
    path("leave/", settings.leave, name="leave_class"),
    path("delete/", settings.delete, name="delete"),
    path("", board.board, name="board"),
    path("wall/", wall.wall, name="wall"),
    path("csv/<slug:name>/", board.csv, name="csv"),
    path("change/", released.change_class, name="change"),
    path("people/<int:number>/", released.one_person, name="first_task_person"),
]

app_name = "classes"
urlpatterns = [
    path("classes/", home.home, name="home"),
    path("classes/new/", home.new_class, name="new"),
    path("classes/open/", opening.open_class, name="open"),
    path("classes/set/", setting.set_task, name="set"),
    path("classes/enter/", opening.enter, name="enter"),
    path("classes/<code>/", include(one_class)),
    path("join/", joining.join, name="join"),
    re_path(r"^join/(?P<code>[^/]+)/?$", joining.join, name="join"),
    path("join/<code>/tasks/<int:number>/", joining.join, name="join"),
    path("join/<code>/slip/", joining.slip, name="slip"),
    path("join/<code>/leave/", joining.leave, name="leave"),
    path("join/<code>/tasks/<int:number>/leave/", joining.leave, name="leave"),
    path("join/<code>/as/<int:pk>/", playing.my_tasks, name="my_tasks"),
    path("join/<code>/as/<int:pk>/tasks/<int:number>/", playing.play, name="play"),
    path("join/<code>/play/", playing.play, name="play"),
]
