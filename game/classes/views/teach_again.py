"""To teach again: what a class found hardest, and "Set these again"."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from game.classes import access
from game.classes.forms.tasks import SetAgainForm
from game.classes.pupils import people
from game.classes.results import hardest
from game.classes.tasks.setting import Planned
from game.classes.views import pages, set_task
from game.models import Play, Teacher
from game.sentence.list_links import MAX_SENTENCES
from game.shell.refusal import Refused

HARD_WORDS = 20


@access.teacher_only
@require_http_methods(["GET", "HEAD", "POST"])
def teach_again(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    classroom, usual_title = teacher.classroom, _("Hardest sentences")
    form = SetAgainForm(request, request.POST or None, initial={"title": usual_title})
    if form.is_valid():
        chosen = form.cleaned_data
        try:
            activity = hardest.as_list(classroom, chosen["lines"], chosen["title"] or usual_title)
            return set_task.set_as_posted(request, [classroom], [Planned(activity)], chosen)
        except Refused as refusal:
            form.add_error("lines", str(refusal))
    lists, asked = (
        list(hardest.played_lists(classroom).defer("activity")),
        request.GET.getlist("tasks"),
    )
    numbers = [task.number for task in lists if str(task.number) in asked][: hardest.MOST_LISTS]
    numbers = numbers or [task.number for task in lists[: hardest.USUAL_LISTS]]
    chosen_lists = hardest.lists_of(classroom).filter(number__in=numbers)
    tried = hardest.sentences(chosen_lists, Play.objects.all())
    context = {
        "form": form,
        "lists": lists,
        "numbers": numbers,
        "most": hardest.MOST_LISTS,
        "hard_words": hardest.words(tried, HARD_WORDS),
        "sentences": [each for each in tried if each.tries.faulty][:MAX_SENTENCES],
        "by_pupil": hardest.by_pupil(chosen_lists, people.in_order(classroom, teacher.hides_names)),
        "ticked": request.POST.getlist("lines"),
    }
    return pages.page(request, teacher, "teach_again", context, 400 if form.errors else 200)
