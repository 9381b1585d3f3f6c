import os

from django.core.wsgi import get_wsgi_application

from game.serving import presence
from sentencegame import data

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sentencegame.settings")
data.prepare()
presence.announce(data.folder())
application = get_wsgi_application()
