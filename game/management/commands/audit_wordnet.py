from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from game.sentence import routes
from game.sentence.wordnet import WordNet


class Command(BaseCommand):
    help = "Check every sentence's sense key, template and verb against WordNet 3.1."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="holds data.verb, sentidx.vrb and sents.vrb")

    def handle(self, *args: Any, folder: Path, verbosity: int, **options: Any) -> None:
        try:
            wordnet = WordNet.read(folder)
        except (OSError, ValueError, IndexError) as error:
            raise CommandError(f"{folder} is not a WordNet dict folder: {error}") from error
        names = sorted(path.stem for path in routes.FIXTURES.glob("*.json"))
        sentences = [sentence for name in names for sentence in routes.fixture(name)]
        faults = [f"{each.text} – {fault}" for each in sentences for fault in wordnet.faults(each)]
        if faults:
            raise CommandError("\n".join(["The audit failed:", *faults]))
        if verbosity > 1:
            for each in sentences:
                self.stdout.write(f"{each.text}  <-  {wordnet.templates[each.template]}")
        self.stdout.write(f"{len(sentences)} sentences agree with WordNet.")
