import os
import shutil
from collections import defaultdict
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.web.visitor import PATIENCE_MS, PHONE, Visitor

PROFILE = {"viewport": PHONE, "locale": "en-GB", "service_workers": "block", "reduced_motion": "reduce"}


@pytest.fixture(scope="package")
def chromium():
    """Stopped after the last test here: while Playwright's event loop runs, Django refuses to use the database."""
    # The headless shell opens a profile at a quarter of the whole browser's cost.
    program = next(filter(None, map(shutil.which, ["chromium-headless-shell", "chromium", "chromium-browser"])), None)
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs `chromium` on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="package")
def spare_profiles(chromium):
    """Those that tests have left, by server. Their caches hold the client's files, which halves the cost of a visit."""
    return defaultdict(list)


@pytest.fixture
def visit(served, chromium, spare_profiles):
    """Opens an address in an empty browser profile. An error in its console fails the test."""
    visitors, plain, spares = [], [], spare_profiles[served.url]

    def visit(path="/", **options):
        context = (
            spares.pop(0) if spares and not options else chromium.new_context(base_url=served.url, **PROFILE | options)
        )
        context.set_default_timeout(PATIENCE_MS)
        visitors.append(visitor := Visitor(context, served))
        if not options:
            plain.append(visitor)
            empty(visitor.page, served.url)
        return visitor.open(path)

    yield visit
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        context = visitor.page.context
        if visitor in plain and has_the_real_clock(visitor.page):
            for page in context.pages:
                page.close()
            spares.append(context)
        else:
            context.close()
    assert errors == []


def empty(page, origin):
    """Leave nothing of earlier tests in this page's profile but the cache of files."""
    page.context.unroute_all(behavior="ignoreErrors")
    page.context.set_offline(False)
    page.context.clear_cookies()
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})


def has_the_real_clock(page):
    """A test's clock cannot be taken out of a profile again. A page that is closed or loading cannot tell."""
    with suppress(Error):
        return page.evaluate("!('__pwClock' in globalThis)")
    return False
