"""The page where a pasted list becomes a link, and the library that leads to it."""

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_http_methods, require_safe

from game.lists import examples, library, links
from game.lists.forms import fields_for
from game.lists.page import last_options, maker_page, purpose_of
from game.sentence import list_links
from game.shell.csrf import may_be_resent
from game.shell.errors import bad_link
from game.shell.refusal import Refused


@may_be_resent("sentences")
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("sentences", "table")
@sensitive_variables()
def new_list(request: HttpRequest) -> HttpResponse:
    if "example" in request.GET and request.method != "POST":
        is_for_learning = purpose_of(request) == "learn"
        return maker_page(
            request, examples.poem() if is_for_learning else examples.translation_practice()
        )
    if "topic" in request.GET and request.method != "POST":
        if not (topic := library.topics().get(request.GET["topic"])):
            raise Http404
        return maker_page(request, topic.as_fields())
    pasted = links.find(request.POST.get("sentences", ""))
    code = pasted.code if pasted else request.GET.get("route")
    try:
        copied = None if code is None else fields_for(list_links.read_link(code))
    except Refused as refusal:
        return bad_link(request, str(refusal))
    if pasted and copied:
        fields = copied | links.choices_beside(request.POST, last_options(request))
        return maker_page(request, fields, left_out=pasted.words_around)
    return maker_page(request, copied or (_answered(request) if request.method == "POST" else None))


@require_safe
def library_page(request: HttpRequest) -> HttpResponse:
    return render(request, "lists/library.html", {"languages": library.by_language()})


def _answered(request: HttpRequest) -> QueryDict:
    """The post, with the change that a button of the preview asks for."""
    posted = request.POST.copy()
    choice, _equals, value = posted.get("reply", "").partition("=")
    if choice in ("separator", "quotes", "build_from"):
        posted[choice] = value
    elif choice == "no_builder":
        posted["sentences"], posted["sentence_column"] = posted.pop("table", [""])[-1], "1"
    return posted
