"""The real settings, for a server whose workers leave the pool as it is.

Once a variant is played, they would spend minutes of a core on its stock and on two weeks of its daily puzzles.
"""

from config.settings import *  # noqa: F403
from config.settings import CELERY

CELERY["task_routes"]["generate.refill"] = {"queue": "unread"}
