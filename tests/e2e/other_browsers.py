"""Firefox and WebKit, at a phone's size, behind the few actions that both drivers have."""

import json
import os
from contextlib import ExitStack, contextmanager
from itertools import product

from selenium.webdriver import ActionChains, Keys, Remote, WebKitGTKOptions
from selenium.webdriver.common.bidi.common import command_builder
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.remote.websocket_connection import WebSocketConnection

from tests.support.ports import free_port
from tests.support.process import Process
from tests.support.waiting import TIMEOUT

WIDTH, HEIGHT = 390, 844

# No process or page that the test does not use, and no call to any other host.
LEAN = {
    "browser.newtabpage.enabled": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "network.dns.disabled": True,
    "network.process.enabled": False,
}


class Firefox:
    """Driven through its own WebDriver BiDi server, since Debian has no geckodriver."""

    def __init__(self, connection):
        self._connection = connection
        self._send("session.new", capabilities={})
        [tab] = self._send("browsingContext.getTree")["contexts"]
        self._tab = {"context": tab["context"]}
        size = {"width": WIDTH, "height": HEIGHT}
        self._send("browsingContext.setViewport", **self._tab, viewport=size)

    @classmethod
    @contextmanager
    def started(cls, program, folder):
        preferences = (f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in LEAN.items())
        (folder / "user.js").write_text("\n".join(preferences))
        port = free_port()
        command = [program, "--headless", "--profile", folder, "--remote-debugging-port", port]
        environment = os.environ | {"HOME": str(folder)}
        with ExitStack() as stack:
            browser = Process([*command, "about:blank"], folder / "firefox.log", env=environment)
            stack.callback(browser.kill)
            browser.wait_until(lambda: "WebDriver BiDi listening" in browser.output())
            connection = WebSocketConnection(f"ws://127.0.0.1:{port}/session", 2 * TIMEOUT, 0.01)
            stack.callback(connection.close)
            # Firefox goes first, or closing may wait 10 s for the thread that reads from it.
            stack.callback(browser.kill)
            yield cls(connection)

    def visit(self, url):
        self._send("browsingContext.navigate", **self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        text = f"JSON.stringify(({expression}) ?? null)"
        answer = self._send(
            "script.evaluate", target=self._tab, expression=text, awaitPromise=False
        )
        return json.loads(answer["result"]["value"])

    def drag(self, points):
        first, *others = ({"type": "pointerMove", "x": x, "y": y} for x, y in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._perform("pointer", [first, down, *others, up])

    def enter(self, text):
        strokes = product(text + Keys.ENTER, ["keyDown", "keyUp"])
        self._perform("key", [{"type": kind, "value": key} for key, kind in strokes])

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._send("input.performActions", **self._tab, actions=[source])

    def _send(self, method, **parameters):
        return self._connection.execute(command_builder(method, parameters))


class WebKit:
    """WebKitGTK, which shares Safari's engine. It has no headless mode, so it gets a display."""

    def __init__(self, driver):
        self._driver = driver

    @classmethod
    @contextmanager
    def started(cls, program, xvfb, folder):
        with ExitStack() as stack:
            screen = ["-displayfd", 1, "-screen", 0, "1280x1024x24", "-nolisten", "tcp"]
            display = Process([xvfb, *screen], folder / "xvfb.log")
            stack.callback(display.kill)
            stack.callback(display.stop)  # Gently first, so that it removes its socket.
            [number] = display.wait_until(
                lambda: [line for line in display.output().splitlines() if line.isdigit()]
            )
            port = free_port()
            variables = {
                "DISPLAY": f":{number}",
                "HOME": str(folder),
                "NO_AT_BRIDGE": "1",
                # With no graphics card, emulating one costs more than all the rest.
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            command = [program, f"--port={port}"]
            server = Process(command, folder / "webkit.log", env=os.environ | variables)
            stack.callback(server.kill)
            server.wait_until(lambda: is_connectable(port, "127.0.0.1"))
            address = ClientConfig(f"http://127.0.0.1:{port}", timeout=2 * TIMEOUT)
            driver = stack.enter_context(
                Remote(RemoteConnection(client_config=address), options=WebKitGTKOptions())
            )
            toolbar = driver.execute_script("return outerHeight - innerHeight")
            driver.set_window_size(WIDTH, HEIGHT + toolbar)
            yield cls(driver)

    def visit(self, url):
        self._driver.get(url)

    def evaluate(self, expression):
        return self._driver.execute_script(f"return ({expression})")

    def drag(self, points):
        actions = ActionChains(self._driver, duration=0)
        mouse = actions.w3c_actions.pointer_action
        mouse.move_to_location(*points[0]).pointer_down()
        for point in points[1:]:
            mouse.move_to_location(*point)
        mouse.pointer_up()
        actions.perform()

    def enter(self, text):
        ActionChains(self._driver).send_keys(text, Keys.ENTER).perform()
