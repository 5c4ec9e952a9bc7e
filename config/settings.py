"""Django's settings, read from the environment. docs/operators.md explains each variable."""

import gc
import os
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

from config import __version__, databases, mail, redis_url, secret_key
from config import environment as env
from core import logs

# At Python's default of 700, a start or a migration spends much of its time in collections that find nothing.
gc.set_threshold(10_000)

# What operators set

DATA_DIR = env.data_dir()
DATABASE_URL = env.url("DATABASE_URL", "postgres", "postgresql")
REDIS_URL = env.url("REDIS_URL", "redis", "rediss")
SECRET_KEY = secret_key.current()
ALLOWED_HOSTS = env.items("NINEFOLD_ALLOWED_HOSTS", "localhost 127.0.0.1 [::1]")
TRUSTED_PROXIES = env.networks("NINEFOLD_TRUSTED_PROXIES")
HTTPS = env.switch("NINEFOLD_HTTPS", default=False)
CORS_ORIGINS = [origin.rstrip("/") for origin in env.items("NINEFOLD_CORS_ORIGINS", "*")]
RATE_LIMITS = env.switch("NINEFOLD_RATE_LIMITS", default=True)
MIN_MS_PER_CELL = env.number("NINEFOLD_MIN_MS_PER_CELL", default=300)
DAILY_DAYS_AHEAD = env.number("NINEFOLD_DAILY_DAYS_AHEAD", default=7)
if DAILY_DAYS_AHEAD > 365:
    raise ImproperlyConfigured(f"NINEFOLD_DAILY_DAYS_AHEAD must be from 0 to 365, not {DAILY_DAYS_AHEAD}.")
REFUSED_WORDS = env.items("NINEFOLD_REFUSED_WORDS")
WEB_THREADS = env.number("NINEFOLD_WEB_THREADS", default=8, minimum=1)
REQUEST_LOG = env.switch("NINEFOLD_REQUEST_LOG", default=True)
METRICS_TOKEN = env.text("NINEFOLD_METRICS_TOKEN")
OIDC = env.providers("NINEFOLD_OIDC")
WEBHOOK_NETWORKS = env.networks("NINEFOLD_WEBHOOK_NETWORKS")
CA_FILE = env.certificates("NINEFOLD_CA_FILE")
RESET_URL = env.text("NINEFOLD_RESET_URL")
DEFAULT_FROM_EMAIL = env.text("NINEFOLD_EMAIL_FROM", "ninefold@localhost")
EMAIL_URL = env.url("EMAIL_URL", *environ.Env.EMAIL_SCHEMES)

# Django

VERSION = __version__
DEBUG = False
ROOT_URLCONF = "config.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False

INSTALLED_APPS = [
    "ops",  # First, so that its commands and templates win over Django's.
    "core",
    "accounts",
    "puzzles",
    "scoring",
    "games.sudoku",
    "games.tables",
    "players",
    "ops.monitoring",
    "web",
    "ops.staff.admin.apps.AdminApp",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

API_MIDDLEWARE = [
    "core.http.middleware.observe",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "core.http.middleware.guard",
    "core.http.middleware.compress",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
MIDDLEWARE = [
    *API_MIDDLEWARE,
    "web.static_files.Middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

EMBEDDED_DATABASE = DATA_DIR / "ninefold.sqlite3"
DATABASES = {"default": databases.postgres(DATABASE_URL) if DATABASE_URL else databases.embedded(EMBEDDED_DATABASE)}

_mail = mail.settings(EMAIL_URL)
EMAIL_TIMEOUT: float = _mail.pop("EMAIL_TIMEOUT")
globals().update(_mail)

# Static files are served from the installed packages, so there is no collecting step.
STATIC_URL = "/static/"
STATICFILES_DIRS = [("ninefold/library", Path(__file__).parent.parent / "clients/javascript/src")]
WHITENOISE_USE_FINDERS = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"class": "core.logs.JsonFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR", "filters": [logs.is_no_refusal]},  # Our own line tells of every 4xx.
        "ninefold.requests": {"level": "INFO" if REQUEST_LOG else "WARNING"},
    },
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
PASSWORD_HASHERS = ["accounts.hashers.ModestArgon2"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 3600

# HTTP

SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
# These checks ask for `includeSubDomains` and `preload`, which bind other services' hosts and take months to undo.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz|metrics)$"]
DATA_UPLOAD_MAX_MEMORY_SIZE = None  # core.http.bridge holds the limits.

CORS_URLS_REGEX = r"^/(api/|healthz|readyz)"
CORS_ALLOW_ALL_ORIGINS = "*" in CORS_ORIGINS
CORS_ALLOWED_ORIGINS = [origin for origin in CORS_ORIGINS if origin != "*"]
CORS_ALLOW_HEADERS = ["authorization", "content-type", "if-none-match", "last-event-id", "x-request-id"]
CORS_EXPOSE_HEADERS = ["ETag", "Retry-After", "X-Request-ID"]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_THROTTLE_CLASSES": ["core.http.limits.RequestThrottle"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": [],  # core.http.validation validates the bytes in one pass.
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "core.http.renderers.AlwaysJson",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "core.http.openapi.OperationSchema",
    "EXCEPTION_HANDLER": "core.http.error_handlers.api_exception",
    "UNAUTHENTICATED_USER": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Ninefold",
    "DESCRIPTION": (
        "The backend for a Sudoku game. Start with `POST /auth/guest`, and send its token as `Authorization: Bearer`. "
        "Every error is an RFC 9457 problem document with a stable `code`. "
        "Version 1 only gains things: ignore fields and codes that you do not know."
    ),
    "VERSION": VERSION,
    "LICENSE": {"name": "MIT", "identifier": "MIT"},
    "OAS_VERSION": "3.1.0",
    "SERVERS": [{"url": "/", "description": "The server that this document comes from."}],
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "POSTPROCESSING_HOOKS": ["ops.webhooks.spec.add_webhooks", "core.http.reshaping.reshape"],
    "PATH_CONVERTER_OVERRIDES": {"id": {"type": "string", "format": "uuid"}},
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}

# Celery

CELERY: dict[str, Any] = {
    # A task's name begins with its queue.
    "task_routes": {
        "generate.*": {"queue": "generate"},
        "play.*": {"queue": "play"},
        "webhooks.*": {"queue": "webhooks"},
    },
    "task_default_queue": "play",
    "task_ignore_result": True,
    "task_acks_late": True,
    "task_reject_on_worker_lost": True,
    "task_publish_retry": False,
    "broker_connection_retry_on_startup": True,
    "broker_connection_max_retries": None,
    "worker_prefetch_multiplier": 1,  # What waits stays in the queue, where the metrics see it.
    "worker_enable_remote_control": False,
    "worker_hijack_root_logger": False,
    "worker_cancel_long_running_tasks_on_connection_loss": False,
    "CELERY_DB_REUSE_MAX": 1000,
}
if REDIS_URL:
    REDIS_URL, _broker = redis_url.read(REDIS_URL)
    CELERY |= _broker
else:
    CELERY |= {
        "broker_url": "filesystem://localhost",
        "broker_transport": "core.embedded_queue:Transport",
        "broker_transport_options": {"folder": str(DATA_DIR / "queue"), "polling_interval": 0.05},
        "worker_timer_precision": 0.05,  # Or a delayed task may start a second late.
    }
# Celery lets these win over its settings. One that is meant for another program would take our tasks there.
for _name in ("broker_url", "broker_read_url", "broker_write_url", "result_backend", "config_module", "loader"):
    os.environ.pop(f"CELERY_{_name.upper()}", None)
