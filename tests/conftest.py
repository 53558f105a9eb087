import os
import random
import secrets

import pytest
from click.testing import CliRunner

from puzzlewright.cli import commands


@pytest.fixture(autouse=True)
def region(monkeypatch):
    """Paper is A4 wherever the tests are run."""
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")


@pytest.fixture(autouse=True)
def drawn_codes(monkeypatch):
    """A test that gives no code gets the same ones on every run."""
    monkeypatch.setattr(secrets, "choice", random.Random(0).choice)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in an empty folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, stdin=None):
        return CliRunner().invoke(commands, arguments, input=stdin, catch_exceptions=False)

    return invoke


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI: {report.longrepr}"
    return report
