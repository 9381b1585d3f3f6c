"""Settings, from the environment variables in docs/deploying.md. Importing this writes nothing."""

import secrets

from django.core.exceptions import ImproperlyConfigured

from game.limits import KEEP_DAYS
from sentencegame import data, environment

DATA_DIR = data.folder()
DEBUG = environment.flag("SENTENCEGAME_DEBUG")
TIME_ZONE = environment.time_zone("SENTENCEGAME_TIME_ZONE")
SENTENCEGAME_CLASSES = environment.flag("SENTENCEGAME_CLASSES", default=True)
SENTENCEGAME_MAX_DATABASE_MB = environment.whole_number("SENTENCEGAME_MAX_DATABASE_MB", 5000)
SENTENCEGAME_KEEP_DAYS = environment.days("SENTENCEGAME_KEEP_DAYS", KEEP_DAYS)
SENTENCEGAME_STAFF_PASSPHRASE = environment.passphrase("SENTENCEGAME_STAFF_PASSPHRASE")
SENTENCEGAME_OPERATOR = environment.line("SENTENCEGAME_OPERATOR")
SENTENCEGAME_CONTACT = environment.line("SENTENCEGAME_CONTACT")
SENTENCEGAME_BACKUPS = DATA_DIR / "backups"  # A host project has none, and makes its own.
DATABASES = {"default": data.database()}

# Every entry point saves a key before it gets here. Only tools such as mypy get a random one.
SECRET_KEY = data.secret_key() or secrets.token_urlsafe(48)
SECRET_KEY_FALLBACKS = environment.text("SECRET_KEY_FALLBACKS").split()

_site = environment.site_url("SENTENCEGAME_SITE_URL", "SENTENCEGAME_HOST_NAME")
_https = _site is not None and _site.scheme == "https"
if _https and DEBUG:
    raise ImproperlyConfigured("SENTENCEGAME_DEBUG must be off on a site with an https address.")
if _https and len(SECRET_KEY) < 32:
    raise ImproperlyConfigured("SECRET_KEY must have 32 characters or more on a public site.")

SITE_URL = _site.geturl() if _site else ""
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if _site:
    ALLOWED_HOSTS.append(_site.netloc.removesuffix(f":{_site.port}"))
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
TRUST_PROXY = environment.flag("SENTENCEGAME_TRUST_PROXY")
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if TRUST_PROXY else None
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _https
SECURE_SSL_HOST = _site.netloc if _site else None
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
# HSTS covers this host alone, with no preload, since the school's other hosts are not ours.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Browsers ignore this header over plain HTTP, and complain.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None
CSRF_COOKIE_HTTPONLY = True
SESSION_ENGINE = "game.shell.sessions"
DATA_UPLOAD_MAX_MEMORY_SIZE = 2**20

INSTALLED_APPS = [
    "sentencegame",
    "game",
    "django.contrib.messages",
    "django.contrib.sessions",
    "sentencegame.static.StaticFiles",
    "django_htmx",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "sentencegame.middleware.GZipPages",
    "django_htmx.middleware.HtmxMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "game.shell.middleware.GamePages",
    "django.middleware.csrf.CsrfViewMiddleware",
]

MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
ROOT_URLCONF = "sentencegame.urls"
WSGI_APPLICATION = "sentencegame.wsgi.application"
LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("ar", "Arabic"),
    ("de", "German"),
    ("es", "Spanish"),
    ("fr", "French"),
]
LANGUAGE_COOKIE_NAME = "language"
LOCALE_PATHS = [data.ROOT / "game" / "locale"]  # So that makemessages puts templates' words there.

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A checkout keeps its templates at the top; the wheel carries them inside the app.
        "DIRS": [data.ROOT / "templates"] if (data.ROOT / "manage.py").exists() else [],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {"staticfiles": {"BACKEND": "sentencegame.static.Storage"}}
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False  # No other site needs the files.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {"no_query": {"()": "sentencegame.logs.NoQueryStrings"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        # Drops Django's mail handler, whose reports would hold what players typed.
        "django": {"handlers": [], "level": "WARNING"},
        "django.server": {"filters": ["no_query"], "level": "INFO", "propagate": True},
        "game": {"level": "INFO"},
    },
}
