"""What Forget me and the clean-up do to texts."""

from django.db import transaction

from game.models import Holder, Key, Sitting, Text
from game.shell import batches


def is_key_used_elsewhere(browser: str) -> bool:
    """Whether anything but this browser may still open its texts."""
    with_texts = Key.objects.filter(holders__browser=browser, texts__isnull=False)
    others = Holder.objects.filter(key__in=with_texts).exclude(browser=browser)
    return with_texts.filter(is_kept=True).exists() or others.exists()


def forget(browser: str, choice: str | None) -> None:
    if choice == "delete" or (choice != "keep" and not is_key_used_elsewhere(browser)):
        Sitting.objects.filter(key__holders__browser=browser).delete()
        Text.objects.filter(key__holders__browser=browser).only("pk").delete()


def clean_up() -> dict[str, int]:
    texts, deleted = Text.objects.filter(play=None).expired(), 0
    for key in batches.with_rests(set(texts.values_list("key", flat=True))):
        with transaction.atomic():
            deleted += texts.filter(key=key).only("pk").delete()[1].get(Text._meta.label, 0)
            Sitting.objects.filter(key=key, key__texts=None).delete()
    return {"texts": deleted}
