"""The README's and the studio's commands run, and links lead somewhere."""

import os
import re
import shlex
import shutil
import subprocess

import pytest

from tests.support.stack import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
OFFER_ALL_SETS = "from games.sudoku.rulesets import Offer; Offer.objects.all().delete()"


@pytest.mark.once
@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")) and not os.environ.get("CI"), reason="needs jq")
@pytest.mark.parametrize("page", ["README.md", "docs/studio.md"])
def test_the_commands_print_what_the_page_says(served, page):
    script = "".join(re.findall(r"```bash\n(.*?)```", (ROOT / page).read_text(), re.DOTALL))
    here = f'ninefold() {{ {shlex.join(served.program)} "$@"; }}\n' + script.replace(
        "http://127.0.0.1:8000", served.url
    )

    try:
        printed = subprocess.check_output(["bash", "-ec", here], env=served.env, text=True, timeout=300)
    finally:  # Other tests share this server.
        served.run("shell", "--no-imports", "--command", OFFER_ALL_SETS)

    assert printed.splitlines() == re.findall(r"^# (.*)", script, re.MULTILINE) != []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)

    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text()] == []
