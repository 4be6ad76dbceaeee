import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

DATA = Path(__file__).parents[2] / "shared" / "data"


def pytest_collection_modifyitems(items):
    """The longest file goes first, so that a worker is not left alone with it at the end."""
    items.sort(key=lambda item: item.path.name != "test_cli.py")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """Tests share one cache of readings, which starts empty and is not the user's."""
    os.environ["IMITGEN_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def data():
    if not DATA.is_dir():
        pytest.skip("the benchmark data sets are not in ../shared/data")
    return DATA


@pytest.fixture(scope="session")
def readers():
    from imitgen.readers import Readers

    return Readers.of()


@pytest.fixture(scope="session")
def prior():
    from imitgen.prior.model import PriorModel

    return PriorModel.load()


@pytest.fixture(scope="module")
def one_prior(prior):
    """Has every run use the same copy of the prior model, so that its language model is loaded only once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("imitgen.prior.model.PriorModel.load", lambda folder=None: prior)
        yield


@pytest.fixture(scope="session")
def small_model():
    from imitgen.models.catalogue import Catalogue

    return Catalogue()("HuggingFaceTB/SmolLM2-135M-Instruct")


class MockServer(ThreadingHTTPServer):
    """A chat server on loopback. `respond` takes a request to a reply's text, a choice, or a status and a body."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), MockHandler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.keys = [], []
        self.respond = lambda body: "Hello"
        self.count = lambda text: len(text.split())

    def handle_error(self, request, client_address):
        """Some tests hang up on purpose."""

    @property
    def prompts(self):
        return [body["messages"][0]["content"] for body in self.requests]


class MockHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body)
        self.server.keys.append(self.headers["Authorization"])
        reply = self.server.respond(body)
        if not isinstance(reply, tuple):
            choice = {"message": {"content": reply}, "finish_reason": "stop"} if isinstance(reply, str) else reply
            usage = {"prompt_tokens": self.server.count(str(body["messages"][0]["content"])), "completion_tokens": 2}
            reply = 200, json.dumps({"choices": [choice], "usage": usage})
        status, text, *headers = reply
        self.send_response(status)
        for header in headers:
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def mock_server(tmp_path):
    yield from _serving(tmp_path)


@pytest.fixture(scope="module")
def module_server(tmp_path_factory):
    yield from _serving(tmp_path_factory.mktemp("server"))


def _serving(folder):
    with MockServer() as server:
        server.folder = folder
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
