import os

from django.core.wsgi import get_wsgi_application

from sentencegame import data

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sentencegame.settings")
data.prepare()
application = get_wsgi_application()
