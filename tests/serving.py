"""`puzzlewright serve`, running as a user would run it."""

import re
import subprocess
import sys

import pytest


@pytest.fixture(scope="module")
def serve_url():
    command = [sys.executable, "-m", "puzzlewright", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield re.search(r"http://\S+", server.stdout.readline())[0]
        server.terminate()
