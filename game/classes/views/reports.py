"""The report file for a class, and the page that a parent can read."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.views.decorators.http import require_safe

from game.classes import access, titles
from game.classes.forms.period import PeriodForm
from game.classes.pupils import people
from game.classes.results import for_parents
from game.classes.results.period import Period
from game.classes.views import pages
from game.models import Teacher
from game.shell import large_jobs, spreadsheets
from game.shell.forms import first_error


@access.teacher_only
@require_safe
def csv(request: HttpRequest, teacher: Teacher) -> HttpResponseBase:
    classroom, form = teacher.classroom, PeriodForm(request.GET)
    if not form.is_valid():
        messages.warning(request, first_error(form))
        return pages.go_to("markbook", classroom)
    period, everyone = Period(classroom, **form.cleaned_data), people.in_order(classroom)
    with large_jobs.one_at_a_time(len(everyone) * len(period.tasks)):
        table = period.table(everyone)
    file_name = spreadsheets.file_name(titles.of_class(classroom), "report")
    return spreadsheets.download(file_name, table, semicolons="semicolons" in request.GET)


@access.teacher_only
@require_safe
def page(request: HttpRequest, teacher: Teacher, pk: int) -> HttpResponse:
    classroom, form = teacher.classroom, PeriodForm(request.GET)
    person = people.as_person(classroom.pupils.get(pk=pk), teacher.hides_names)
    period = (
        Period(classroom, **form.cleaned_data) if form.is_valid() else Period(classroom, None, None)
    )
    [record] = period.records([person])
    results = for_parents.results(period, record)
    everyone = [each.pk for each in people.in_order(classroom, teacher.hides_names)]
    context = {
        "form": form,
        "period": period,
        "record": record,
        "results": results,
        "chart": for_parents.chart(period, results),
        "mistakes": list(for_parents.mistakes(record)),
        "next_pupil": next(iter(everyone[everyone.index(pk) + 1 :]), None),
    }
    return pages.page(request, teacher, "report", context, 400 if form.errors else 200)
