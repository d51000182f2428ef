"""Phones on one Wi-Fi: a browser each, with a camera that sees what another's screen shows."""

import base64
import json
import os
import shutil
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.browser.chromium import BROWSERS, FLAGS
from tests.support.browser.phones import Phone, Tab

SIDE = 480
# The code on the screen, as a hand would hold it: askew, and a little out of focus.
PHOTOGRAPH = f"""() => {{
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = {SIDE};
    const context = canvas.getContext("2d", {{ willReadFrequently: true }});
    const code = document.querySelector(".pairing .qr");
    if (!code?.complete) return null;
    context.setTransform(0.95, 0.1, -0.13, 0.9, {SIDE / 2}, {SIDE / 2});
    context.fillStyle = "white";
    context.fillRect(-190, -190, 380, 380);
    context.filter = "blur(0.8px)";
    context.drawImage(code, -190, -190, 380, 380);
    const grey = context.getImageData(0, 0, {SIDE}, {SIDE}).data.filter((_, at) => at % 4 === 0);
    return btoa(Array.from(grey, (byte) => String.fromCharCode(byte)).join(""));
}}"""
SPY = """{
    Object.assign(window, { tracks: [], sent: [], received: [], servers: [] });
    const devices = navigator.mediaDevices ?? {}, open = devices.getUserMedia?.bind(devices);
    devices.getUserMedia = async (wish) => {
        const stream = await open(wish);
        tracks.push(...stream.getTracks());
        return stream;
    };
    const { send } = RTCDataChannel.prototype, { createDataChannel } = RTCPeerConnection.prototype;
    RTCDataChannel.prototype.send = function (frame) {
        sent.push(frame);
        return send.call((window.channel = this), frame);
    };
    RTCPeerConnection.prototype.createDataChannel = function (...wish) {
        servers.push(...this.getConfiguration().iceServers);
        const channel = createDataChannel.apply(this, wish);
        channel.addEventListener("message", ({ data }) => received.push(data));
        return channel;
    };
}"""

GO_TO = """([root, path]) => {
    const isStatic = document.documentElement.dataset.host === "device";
    history.pushState(null, "", new URL((isStatic ? "#" : ".") + path, root));
    dispatchEvent(new PopStateEvent("popstate"));
}"""


def ip(command):
    return subprocess.run(["ip", *command.split()], capture_output=True, check=True).stdout


class Network:
    """A hotspot: one address, and no route to anywhere else."""

    @staticmethod
    def is_unused():
        """In a new namespace not even loopback is up."""
        return shutil.which("ip") and not ip("link show up").strip()

    def __init__(self):
        ip("link add wifi type veth peer name air")
        ip("address add 192.168.43.1/24 dev wifi")
        for name in ("lo", "wifi", "air"):
            ip(f"link set {name} up")
        # A way on which packets are lost in silence, and room for a rule that sends them there.
        ip("neighbour add 192.168.43.2 lladdr 02:00:00:00:00:02 dev wifi")
        ip("route add default via 192.168.43.2 table 7")
        ip("rule add pref 10 lookup local")
        ip("rule del pref 0")

    @contextmanager
    def out_of_range(self):
        """The site, which comes by TCP, is still there."""
        ip("rule add pref 5 ipproto udp lookup 7")
        try:
            yield
        finally:
            ip("rule del pref 5")

    @contextmanager
    def behind_a_router(self):
        """Only with a default route does a page that has no camera get an address, as a name."""
        ip("route add default via 192.168.43.2")
        try:
            yield
        finally:
            ip("route del default")


class Handset(Tab):
    def __init__(self, playwright, url, folder, name, flags=FLAGS):
        self.name, self._camera = name, folder / "camera.y4m"
        camera = ["device-for-media-stream", "ui-for-media-stream"]
        flags = [*flags, *(f"--use-fake-{part}" for part in camera)]
        flags.append(f"--use-file-for-fake-video-capture={self._camera}")
        path = os.environ.get("DURAK_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)))
        self.browser = playwright.chromium.launch(executable_path=path, args=flags)
        context = self.browser.new_context(**Phone.OPTIONS, permissions=["camera"])
        context.add_init_script(SPY)
        context.on("dialog", lambda question: question.accept())
        self.phone = Phone(context, url)
        super().__init__(self.phone.open().page)

    def start(self, **settings):
        self.point_at(None)
        stored = {"version": 1, "pace": "instant", "sound": False, "name": self.name} | settings
        self.page.evaluate(
            "(text) => { localStorage['durak.settings'] = text }", json.dumps(stored)
        )
        self.page.reload()
        return self

    def reopen(self):
        self.page = self.phone.open().page

    def go_to(self, path):
        """Without loading the page again, which would close its channels."""
        self.page.evaluate(GO_TO, [self.phone.url, path])

    def erase(self):
        # By way of Home, or the button may be that of a history which is about to be drawn afresh.
        self.go_to("/")
        expect(self(".home")).to_be_visible()
        self.go_to("/history")
        expect(self("dialog")).to_have_count(0)
        self.press("Erase my data")
        self("dialog .danger").click()
        expect(self(".home")).to_be_visible()
        assert self.page.evaluate("() => localStorage['durak.nearby']") is None

    def point_at(self, other):
        """The camera is read when it is turned on. With `None`, it sees nothing."""
        photo = other and other.photograph()
        grey = base64.b64decode(photo) if photo else bytes(SIDE**2)
        head = f"YUV4MPEG2 W{SIDE} H{SIDE} F5:1 Ip A1:1 C420jpeg\nFRAME\n".encode()
        draft = self._camera.with_suffix(".new")
        draft.write_bytes(head + grey + b"\x80" * (SIDE**2 // 2))
        draft.replace(self._camera)

    def photograph(self):
        return self.page.wait_for_function(PHOTOGRAPH).json_value()

    @property
    def code(self):
        return self(".pairing input[readonly]").input_value()

    def paste(self, text):
        self(".pairing details:has(form)").evaluate("(node) => { node.open = true }")
        self(".pairing form input").fill(text)
        self.press("Connect")

    def choose_way(self, way):
        self.press("Play with friends")
        self.press(way)

    def host(self):
        self.choose_way("Host a table nearby")
        self.press("Create")

    def scan_reply(self, guest):
        self.point_at(guest)
        self.press("Next: scan their code")

    def join(self, host):
        """Both scans, with the host's code on his screen."""
        self.point_at(host)
        self.choose_way("Join a table nearby")
        host.scan_reply(self)
        self.wait_until_paired(host)

    def wait_until_paired(self, other):
        for one in (self, other):
            expect(one(".pairing")).to_have_count(0)
            one.page.wait_for_function("() => tracks.every((one) => one.readyState === 'ended')")
            assert one.page.evaluate("() => servers") == []

    def sit_down(self):
        self(".lobby").get_by_role("button", name="Sit down").click()

    def close_table(self):
        self.press("Menu")
        self.press("Leave")
        self.press("Close it")

    def history(self):
        self.go_to("/history")
        return self("a[href*='/games/']")
