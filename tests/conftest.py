from collections import Counter

import pytest
from django.core.management import call_command
from hypothesis import settings as hypothesis_settings

from core import shared_redis
from core.http import limits
from games.sudoku import rulesets
from tests.support import servers
from tests.support.stack import Stack

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

SERVERS = {"stack", "served"}
DATABASES = {"db", "transactional_db", *SERVERS}


def pytest_configure(config):
    """A bare `pytest` runs the quick tests. With a path or `-m`, it runs what those name."""
    if config.args_source != config.ArgsSource.ARGS and not config.option.markexpr:
        config.option.markexpr = "not slow and not browser"


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Add the markers that follow from a test's fixtures, and put the longest files first, so that none ends alone."""
    with_database = {item.path for item in items if uses(item, DATABASES) or item.get_closest_marker("django_db")}
    for item in items:
        if item.path in with_database:
            item.add_marker("database")
        if uses(item, SERVERS) or item.get_closest_marker("once") or item.get_closest_marker("production"):
            item.add_marker("slow")
    yield  # Here `-m` selects.
    weights = Counter()
    for item in items:
        weights[item.path] += rough_seconds(item)
    in_browser = {item.path for item in items if item.get_closest_marker("browser")}  # Together, to share one.
    items.sort(key=lambda item: (item.path in in_browser, -weights[item.path], item.path))


def uses(item, fixtures):
    return not fixtures.isdisjoint(item.fixturenames)


def rough_seconds(item):
    slow = item.get_closest_marker("slow")
    return slow.kwargs.get("seconds", 20 if uses(item, {"stack"}) else 5) if slow else 0.1


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """Every test starts from empty tables, without the starter set that `migrate` loads."""
    with django_db_blocker.unblock():
        call_command("flush", interactive=False, verbosity=0)


@pytest.fixture(autouse=True)
def _forget_rule_sets():
    """A version's number is used again once a test's rows are gone."""
    rulesets.version.cache_clear()


@pytest.fixture
def pool(db):
    """Eight puzzles of each level."""
    from tests.support.data import stock_pool

    stock_pool(8)


@pytest.fixture
def anonymous(db):
    from tests.support.api import Api

    return Api()


@pytest.fixture
def player(pool):
    """An API client signed in as a guest, with puzzles to play. `Api.guest()` makes another."""
    from tests.support.api import Api

    return Api.guest()


@pytest.fixture
def staff(db):
    from tests.support.api import Api

    return Api.account("operator", is_staff=True, is_superuser=True)


@pytest.fixture
def queue(db):
    """The real broker, emptied. Tasks wait in it until the test runs them."""
    from tests.support.queue import Queue

    queue = Queue()
    queue.take()
    return queue


@pytest.fixture
def rate_limits(settings):
    """Rate limits switched on, with nothing counted yet."""
    settings.RATE_LIMITS = True
    limits.forget_local_counts()
    shared_redis.attempt(lambda redis: [redis.delete(key) for key in redis.scan_iter("ninefold:limit:*")])


@pytest.fixture
def postgres_only(settings):
    if not settings.DATABASE_URL:
        pytest.skip("needs DATABASE_URL; see `python -m tests.support.servers`")


@pytest.fixture
def stack(tmp_path):
    """A place to run real `ninefold` processes, with a database and a queue of their own."""
    with Stack(tmp_path, production=servers.in_use()) as stack:
        yield stack


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """One running `ninefold serve`, shared by the tests that leave its processes alone."""
    with Stack(tmp_path_factory.mktemp("served"), production=servers.in_use()) as stack:
        stack.env["DJANGO_SETTINGS_MODULE"] = "tests.support.no_refills"
        stack.migrate()
        stack.serve("serve", "--idle-seconds", "3600")  # A worker costs more to start again than to keep.
        yield stack
